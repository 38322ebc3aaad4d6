package cumbre.common;

import cumbre.protocol.BlockPos;
import cumbre.protocol.Flourish;
import cumbre.protocol.Pile;
import cumbre.protocol.Spot;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import net.kyori.adventure.text.Component;

/** A player who writes down what they see. */
final class RecordingAvatar implements Avatar {
    List<Optional<String>> worn = Armor.NONE;
    final List<Component> chat = new ArrayList<>();
    final List<String> happenings = new ArrayList<>();
    final List<DrawnItem> items = new ArrayList<>();
    UnaryOperator<String> otherPlugins = name -> null;
    Predicate<String> permissions = node -> true;
    String locale = "en_us";
    Menu menu;
    List<String> tags = List.of();
    int world;
    double x;
    boolean isPlaying = true;
    boolean hasRoom = true;

    private final String name;
    private final UUID id;

    RecordingAvatar(String name) {
        this.name = name;
        this.id = UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8));
    }

    List<String> lines() {
        return chat.stream().map(Texts::plain).toList();
    }

    @Override
    public UUID id() {
        return id;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public int world() {
        return world;
    }

    @Override
    public double x() {
        return x;
    }

    @Override
    public double y() {
        return 0;
    }

    @Override
    public double z() {
        return 0;
    }

    @Override
    public float yaw() {
        return 0;
    }

    @Override
    public float pitch() {
        return 15;
    }

    @Override
    public boolean isPlaying() {
        return isPlaying;
    }

    @Override
    public BlockPos lookingAt(int reach) {
        return null;
    }

    @Override
    public String locale() {
        return locale;
    }

    @Override
    public boolean hasPermission(String node) {
        return permissions.test(node);
    }

    @Override
    public String placeholder(String foreign) {
        return otherPlugins.apply(foreign);
    }

    @Override
    public void reshape(double extraHealth, double speedFactor, boolean oneRowOfHearts) {
        happenings.add("body " + extraHealth + " " + speedFactor + " " + oneRowOfHearts);
    }

    @Override
    public void chat(Component line) {
        chat.add(line);
    }

    @Override
    public void actionBar(Component text) {
        happenings.add("bar " + Texts.plain(text));
    }

    @Override
    public void title(Component title, Component subtitle) {
        happenings.add("title " + Texts.plain(title) + " / " + Texts.plain(subtitle));
    }

    @Override
    public void cue(String sound) {
        happenings.add("cue " + sound);
    }

    @Override
    public void flourish(Flourish flourish) {
        happenings.add("flourish " + flourish.particle);
    }

    @Override
    public void heal(double health) {
        happenings.add("heal " + health);
    }

    @Override
    public void showMenu(Menu shown) {
        menu = shown;
    }

    @Override
    public void closeMenu() {
        menu = null;
    }

    @Override
    public void give(String item, int count) {
        happenings.add("give " + count + " " + item);
    }

    @Override
    public boolean deliver(DrawnItem item, int count) {
        return hasRoom && items.addAll(Collections.nCopies(count, item));
    }

    @Override
    public boolean has(String tag) {
        return items.stream().anyMatch(item -> tag.equals(item.tag()));
    }

    @Override
    public List<String> tags() {
        return tags;
    }

    @Override
    public void rewrite(DrawnItem item) {
        happenings.add("rewrite " + item.tag());
    }

    @Override
    public boolean bind(DrawnBond bond) {
        return happenings.add("bind " + Texts.plain(bond.lore()));
    }

    @Override
    public List<Pile> collect(List<String> kinds) {
        return kinds.stream().map(kind -> new Pile(kind, 1)).toList();
    }

    @Override
    public void checkGear() {}

    @Override
    public List<Optional<String>> worn() {
        return worn;
    }

    @Override
    public void potion(String effect, int level, int seconds) {
        happenings.add("potion " + effect + " " + level + " " + seconds);
    }

    @Override
    public boolean take(String tag, int slot) {
        return items.removeIf(item -> tag.equals(item.tag()));
    }

    @Override
    public void showBossBar(Component text, float progress) {
        happenings.add("boss " + Texts.plain(text) + " " + progress);
    }

    @Override
    public void hideBossBar() {
        happenings.add("no boss");
    }

    @Override
    public void teleport(Spot to) {
        happenings.add("teleport " + Wire.number(to.x) + " " + Wire.number(to.y) + " " + Wire.number(to.z));
    }
}
