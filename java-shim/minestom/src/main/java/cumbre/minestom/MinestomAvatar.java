package cumbre.minestom;

import cumbre.common.Armor;
import cumbre.common.Avatar;
import cumbre.common.DrawnBond;
import cumbre.common.DrawnItem;
import cumbre.common.Menu;
import cumbre.protocol.BlockPos;
import cumbre.protocol.Flourish;
import cumbre.protocol.Pile;
import cumbre.protocol.Spot;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.sound.Sound;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.title.Title;
import net.minestom.server.ServerFlag;
import net.minestom.server.coordinate.Point;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.instance.Instance;
import net.minestom.server.item.ItemStack;
import net.minestom.server.potion.Potion;
import net.minestom.server.utils.block.BlockIterator;
import org.jspecify.annotations.Nullable;

record MinestomAvatar(Player player, Worlds worlds, Permissions permissions, Menus menus, Soulbind soulbind)
        implements Avatar {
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
    public double x() {
        return player.getPosition().x();
    }

    @Override
    public double y() {
        return player.getPosition().y();
    }

    @Override
    public double z() {
        return player.getPosition().z();
    }

    @Override
    public float yaw() {
        return player.getPosition().yaw();
    }

    @Override
    public float pitch() {
        return player.getPosition().pitch();
    }

    @Override
    public boolean isPlaying() {
        return !player.isDead() && player.getGameMode() != GameMode.SPECTATOR;
    }

    /** {@link Player#getTargetBlockPosition} throws when it looks into a chunk that is not loaded. */
    @Override
    public @Nullable BlockPos lookingAt(int reach) {
        Instance world = player.getInstance();
        for (var sight = new BlockIterator(player, reach); sight.hasNext(); ) {
            Point at = sight.next();
            if (world.isChunkLoaded(at) && !world.getBlock(at).isAir()) {
                return new BlockPos(at.blockX(), at.blockY(), at.blockZ());
            }
        }
        return null;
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
    public void flourish(Flourish flourish) {
        Flourishes.show(flourish, player);
    }

    @Override
    public void heal(double health) {
        if (!player.isDead()) {
            player.setHealth(
                    (float) Math.min(player.getHealth() + health, player.getAttributeValue(Attribute.MAX_HEALTH)));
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
        Inventories.give(player, GameNames.item(item), count);
    }

    @Override
    public boolean deliver(DrawnItem item, int count) {
        return Inventories.deliver(player, item, count);
    }

    @Override
    public boolean has(String tag) {
        return Inventories.has(player.getInventory(), tag);
    }

    @Override
    public List<String> tags() {
        return Inventories.handsFirst(player)
                .flatMap(stack -> Stream.ofNullable(soulbind.wieldableTag(player, stack)))
                .toList();
    }

    @Override
    public void rewrite(DrawnItem item) {
        Inventories.rewrite(player.getInventory(), item);
    }

    @Override
    public boolean bind(DrawnBond bond) {
        return Inventories.bindHeld(player, bond);
    }

    @Override
    public List<Pile> collect(List<String> items) {
        return Inventories.collect(player.getInventory(), items);
    }

    @Override
    public boolean take(String tag, int slot) {
        return Inventories.take(player.getInventory(), tag, slot);
    }

    @Override
    public void checkGear() {
        soulbind.checkGear(player);
    }

    @Override
    public List<Optional<String>> worn() {
        return player.isDead()
                ? Armor.NONE
                : List.of(
                        worn(player.getHelmet()),
                        worn(player.getChestplate()),
                        worn(player.getLeggings()),
                        worn(player.getBoots()));
    }

    private Optional<String> worn(ItemStack piece) {
        return Optional.ofNullable(soulbind.wieldableTag(player, piece));
    }

    @Override
    public void potion(String effect, int level, int seconds) {
        int ticks = seconds * ServerFlag.SERVER_TICKS_PER_SECOND;
        player.addEffect(new Potion(GameNames.potionEffect(effect), level - 1, ticks, Potion.ICON_FLAG));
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
