package cumbre.paper;

import cumbre.common.Avatar;
import cumbre.common.DrawnBond;
import cumbre.common.DrawnItem;
import cumbre.common.Menu;
import cumbre.common.Texts;
import cumbre.protocol.BlockPos;
import cumbre.protocol.Flourish;
import cumbre.protocol.Pile;
import cumbre.protocol.Spot;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import net.kyori.adventure.text.Component;
import org.bukkit.GameMode;
import org.bukkit.block.Block;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityRegainHealthEvent;
import org.bukkit.potion.PotionEffect;
import org.jspecify.annotations.Nullable;

record PaperAvatar(
        Player player,
        Grip grip,
        Fork fork,
        Chat chat,
        Worlds worlds,
        GameNames names,
        Bodies bodies,
        Menus menus,
        Items items,
        BossBars bossBars,
        Flourishes flourishes,
        PlaceholderHook placeholders)
        implements Avatar {
    // The game's own title times, in ticks.
    private static final int FADE_IN = 10;
    private static final int STAY = 70;
    private static final int FADE_OUT = 20;

    private static final int TICKS_IN_A_SECOND = 20;

    /** Leaves the player as the server should save them. */
    void release() {
        bodies.restore(player);
        menus.release(player);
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
    public double x() {
        return fork.x(player);
    }

    @Override
    public double y() {
        return fork.y(player);
    }

    @Override
    public double z() {
        return fork.z(player);
    }

    @Override
    public float yaw() {
        return fork.yaw(player);
    }

    @Override
    public float pitch() {
        return fork.pitch(player);
    }

    @Override
    public boolean isPlaying() {
        return !player.isDead() && player.getGameMode() != GameMode.SPECTATOR;
    }

    @Override
    public @Nullable BlockPos lookingAt(int reach) {
        Block block = player.getTargetBlockExact(reach);
        return block == null ? null : new BlockPos(block.getX(), block.getY(), block.getZ());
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
        chat.line(player, line);
    }

    @Override
    public void actionBar(Component text) {
        chat.actionBar(player, text);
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
    public void flourish(Flourish flourish) {
        flourishes.play(flourish, player);
    }

    /** Only Paper has a call that both heals and tells other plugins. */
    @Override
    public void heal(double health) {
        if (player.isDead()) {
            return;
        }
        var event = new EntityRegainHealthEvent(player, health, EntityRegainHealthEvent.RegainReason.MAGIC);
        player.getServer().getPluginManager().callEvent(event);
        if (!event.isCancelled() && !player.isDead()) {
            player.setHealth(Math.clamp(player.getHealth() + event.getAmount(), 0, Mobs.fullHealth(player)));
        }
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
        items.belongings.give(player, item, count);
    }

    @Override
    public boolean deliver(DrawnItem item, int count) {
        return items.belongings.deliver(player, item, count);
    }

    @Override
    public boolean has(String tag) {
        return items.belongings.has(player, tag);
    }

    @Override
    public List<String> tags() {
        return items.outfits.carried(player);
    }

    @Override
    public void rewrite(DrawnItem item) {
        items.belongings.rewrite(player, item);
    }

    @Override
    public boolean bind(DrawnBond bond) {
        return items.belongings.bind(player, bond);
    }

    @Override
    public List<Pile> collect(List<String> kinds) {
        return items.belongings.collect(player, kinds);
    }

    @Override
    public boolean take(String tag, int slot) {
        return items.belongings.take(player, tag, slot);
    }

    @Override
    public void checkGear() {
        items.gear.check(player);
    }

    @Override
    public List<Optional<String>> worn() {
        return items.outfits.of(player);
    }

    /** As a beacon gives it, without particles. */
    @Override
    public void potion(String effect, int level, int seconds) {
        player.addPotionEffect(
                new PotionEffect(names.potionEffect(effect), seconds * TICKS_IN_A_SECOND, level - 1, true, false));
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

    /** The server sends nothing for an empty line, and a client shows no subtitle without a title. */
    private static String titleLine(Component line) {
        String text = Texts.legacy(line);
        return text.isEmpty() ? " " : text;
    }
}
