package cumbre.paper;

import cumbre.common.Avatar;
import cumbre.common.Menu;
import cumbre.common.TaggedItem;
import cumbre.common.Texts;
import cumbre.protocol.Spot;
import java.util.UUID;
import net.kyori.adventure.text.Component;
import net.md_5.bungee.api.ChatMessageType;
import net.md_5.bungee.chat.ComponentSerializer;
import org.bukkit.Material;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

record PaperAvatar(
        Player player,
        Worlds worlds,
        GameNames names,
        Bodies bodies,
        Menus menus,
        TaggedItems items,
        BossBars bossBars,
        PlaceholderHook placeholders)
        implements Avatar {
    // The game's own title times, in ticks.
    private static final int FADE_IN = 10;
    private static final int STAY = 70;
    private static final int FADE_OUT = 20;

    /** Leaves the player as the server should save them. */
    void release() {
        bodies.restore(player);
        menus.closeNow(player);
        hideBossBar();
    }

    @Override
    public UUID id() {
        return player.getUniqueId();
    }

    @Override
    public String name() {
        return player.getName();
    }

    @Override
    public int world() {
        return worlds.number(player.getWorld());
    }

    @Override
    public String locale() {
        return player.getLocale();
    }

    @Override
    public boolean hasPermission(String node) {
        return player.hasPermission(node);
    }

    @Override
    public @Nullable String placeholder(String name) {
        return placeholders.foreignValue(player, name);
    }

    @Override
    public void reshape(double extraHealth, double speedFactor, boolean oneRowOfHearts) {
        bodies.reshape(player, extraHealth, speedFactor, oneRowOfHearts);
    }

    @Override
    public void chat(Component line) {
        send(ChatMessageType.SYSTEM, line);
    }

    @Override
    public void actionBar(Component text) {
        send(ChatMessageType.ACTION_BAR, text);
    }

    @Override
    public void title(Component title, Component subtitle) {
        player.sendTitle(titleLine(title), titleLine(subtitle), FADE_IN, STAY, FADE_OUT);
    }

    @Override
    public void cue(String sound) {
        player.playSound(player.getLocation(), sound, 1, 1);
    }

    @Override
    public void showMenu(Menu menu) {
        menus.show(player, menu);
    }

    @Override
    public void closeMenu() {
        menus.close(player);
    }

    @Override
    public void give(String item, int count) {
        Material type = names.material(item);
        int fullStack = type.getMaxStackSize();
        for (int left = count; left > 0; left -= fullStack) {
            var spilled = player.getInventory().addItem(new ItemStack(type, Math.min(left, fullStack)));
            spilled.values().forEach(stack -> player.getWorld().dropItem(player.getLocation(), stack));
        }
    }

    @Override
    public boolean deliver(TaggedItem item) {
        return items.deliver(player, item);
    }

    @Override
    public boolean take(String tag, int slot) {
        return items.take(player, tag, slot);
    }

    @Override
    public void showBossBar(Component text, float progress) {
        bossBars.show(player, Texts.legacy(text), progress);
    }

    @Override
    public void hideBossBar() {
        bossBars.hide(player);
    }

    @Override
    public void teleport(Spot to) {
        worlds.teleport(player, to);
    }

    private void send(ChatMessageType position, Component text) {
        player.spigot().sendMessage(position, ComponentSerializer.parse(Texts.json(text)));
    }

    /** The server sends nothing for an empty line, and a client shows no subtitle without a title. */
    private static String titleLine(Component line) {
        String text = Texts.legacy(line);
        return text.isEmpty() ? " " : text;
    }
}
