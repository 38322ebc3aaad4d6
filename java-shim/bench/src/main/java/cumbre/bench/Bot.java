package cumbre.bench;

import cumbre.common.Avatar;
import cumbre.common.DrawnBond;
import cumbre.common.DrawnItem;
import cumbre.common.Menu;
import cumbre.common.Texts;
import cumbre.protocol.BlockPos;
import cumbre.protocol.Flourish;
import cumbre.protocol.Pile;
import cumbre.protocol.Spot;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.kyori.adventure.text.Component;
import org.jspecify.annotations.Nullable;

/** A player with no client. Chat is written as JSON, as the plugin sends it, and of the rest it keeps only its menu and a dragon's items. */
final class Bot implements Avatar {
    private final UUID id;
    private final String name;
    private final List<String> tags = new ArrayList<>();
    private String lastLine = "";
    private Consumer<Component> listener = line -> {};
    private @Nullable Menu menu;
    private int sights;
    private boolean isPlaying;
    private double x;

    Bot(String name) {
        this.id = UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8));
        this.name = name;
    }

    String lastLine() {
        return lastLine;
    }

    void overhear(Consumer<Component> chat) {
        listener = chat;
    }

    @Nullable
    Menu menu() {
        return menu;
    }

    /** How many lines, menus and teleports it has had. */
    int sights() {
        return sights;
    }

    void forgetChat() {
        lastLine = "";
    }

    /** Until then its dragon gives its perks and has no entity, so that only one row pays for steering. */
    void enterWorld() {
        isPlaying = true;
    }

    void walk(double east) {
        x += east;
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
        return Crowd.WORLD;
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
        return 0;
    }

    @Override
    public boolean isPlaying() {
        return isPlaying;
    }

    @Override
    public @Nullable BlockPos lookingAt(int reach) {
        return null;
    }

    @Override
    public String locale() {
        return "en_us";
    }

    @Override
    public boolean hasPermission(String node) {
        return true;
    }

    @Override
    public @Nullable String placeholder(String placeholder) {
        return null;
    }

    @Override
    public void chat(Component line) {
        lastLine = Texts.json(line);
        listener.accept(line);
        sights++;
    }

    @Override
    public void reshape(double extraHealth, double speedFactor, boolean oneRowOfHearts) {}

    @Override
    public void actionBar(Component text) {}

    @Override
    public void title(Component title, Component subtitle) {}

    @Override
    public void cue(String sound) {}

    @Override
    public void flourish(Flourish flourish) {}

    @Override
    public void heal(double health) {}

    @Override
    public void showMenu(Menu shown) {
        menu = shown;
        sights++;
    }

    @Override
    public void closeMenu() {
        menu = null;
    }

    @Override
    public void give(String item, int count) {}

    @Override
    public boolean deliver(DrawnItem item, int count) {
        String tag = item.tag();
        if (tag != null && (tag.startsWith("pet:") || tag.startsWith("potion:"))) {
            tags.add(tag);
        }
        return true;
    }

    @Override
    public boolean has(String tag) {
        return true;
    }

    @Override
    public List<String> tags() {
        return tags;
    }

    @Override
    public void rewrite(DrawnItem item) {}

    @Override
    public boolean bind(DrawnBond bond) {
        return false;
    }

    @Override
    public List<Pile> collect(List<String> items) {
        return List.of();
    }

    @Override
    public void checkGear() {}

    @Override
    public List<Optional<String>> worn() {
        return Stream.of("helmet", "chestplate", "leggings", "boots")
                .map(piece -> Optional.of("armor:miner:" + piece + "/1"))
                .toList();
    }

    @Override
    public void potion(String effect, int level, int seconds) {}

    @Override
    public boolean take(String tag, int slot) {
        return tags.remove(tag);
    }

    @Override
    public void showBossBar(Component text, float progress) {}

    @Override
    public void hideBossBar() {}

    @Override
    public void teleport(Spot to) {
        sights++;
    }
}
