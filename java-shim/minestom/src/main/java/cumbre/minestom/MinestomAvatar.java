package cumbre.minestom;

import cumbre.common.Avatar;
import cumbre.common.Menu;
import cumbre.common.TaggedItem;
import cumbre.protocol.Spot;
import java.util.Locale;
import java.util.UUID;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.sound.Sound;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.title.Title;
import net.minestom.server.entity.ItemEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.inventory.TransactionOption;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import org.jspecify.annotations.Nullable;

record MinestomAvatar(Player player, Worlds worlds, Permissions permissions, Menus menus) implements Avatar {
    @Override
    public UUID id() {
        return player.getUuid();
    }

    @Override
    public String name() {
        return player.getUsername();
    }

    @Override
    public int world() {
        return worlds.numberOf(player.getInstance());
    }

    @Override
    public String locale() {
        return player.getLocale().toLanguageTag().replace('-', '_').toLowerCase(Locale.ROOT);
    }

    @Override
    public boolean hasPermission(String node) {
        return permissions.has(player, node);
    }

    /** Minestom has no other plugins to ask. */
    @Override
    public @Nullable String placeholder(String name) {
        return null;
    }

    @Override
    public void reshape(double extraHealth, double speedFactor, boolean oneRowOfHearts) {
        Bodies.reshape(player, extraHealth, speedFactor, oneRowOfHearts);
    }

    @Override
    public void chat(Component line) {
        player.sendMessage(line);
    }

    @Override
    public void actionBar(Component text) {
        player.sendActionBar(text);
    }

    @Override
    public void title(Component title, Component subtitle) {
        player.showTitle(Title.title(title, subtitle));
    }

    @Override
    public void cue(String sound) {
        player.playSound(Sound.sound(Key.key(sound), Sound.Source.PLAYER, 1, 1), player.getPosition());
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
        Material material = GameNames.item(item);
        for (int left = count; left > 0; left -= material.maxStackSize()) {
            ItemStack stack = ItemStack.of(material, Math.min(left, material.maxStackSize()));
            ItemStack overflow = player.getInventory().addItemStack(stack, TransactionOption.ALL);
            if (!overflow.isAir()) {
                var _ = new ItemEntity(overflow).setInstance(player.getInstance(), player.getPosition());
            }
        }
    }

    @Override
    public boolean deliver(TaggedItem item) {
        return TaggedItems.deliver(player, item);
    }

    @Override
    public boolean take(String tag, int slot) {
        return TaggedItems.take(player, tag, slot);
    }

    @Override
    public void showBossBar(Component text, float progress) {
        BossBars.show(player, text, progress);
    }

    @Override
    public void hideBossBar() {
        BossBars.hide(player);
    }

    @Override
    public void teleport(Spot to) {
        worlds.teleport(player, to);
    }
}
