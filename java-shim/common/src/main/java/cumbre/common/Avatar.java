package cumbre.common;

import cumbre.protocol.BlockPos;
import cumbre.protocol.Flourish;
import cumbre.protocol.Pile;
import cumbre.protocol.Spot;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import net.kyori.adventure.text.Component;
import org.jspecify.annotations.Nullable;

/** An online player as the server has them: what the engine asks about them, and what it does to them. */
public interface Avatar extends Placed {
    UUID id();

    String name();

    float yaw();

    float pitch();

    /** Whether they are alive, and no spectator. */
    boolean isPlaying();

    /** The block in their sights, if it is within {@code reach} blocks. */
    @Nullable
    BlockPos lookingAt(int reach);

    /** As the client reports it: {@code es_mx}. */
    String locale();

    boolean hasPermission(String node);

    /** Their value of another plugin's placeholder, with {@code §} codes, or null if there is no such name. */
    @Nullable
    String placeholder(String name);

    /** Replaces what Cumbre adds to their health and speed. */
    void reshape(double extraHealth, double speedFactor, boolean oneRowOfHearts);

    void chat(Component line);

    void actionBar(Component text);

    void title(Component title, Component subtitle);

    /** Plays a sound, given as a key such as {@code entity.player.levelup}. */
    void cue(String sound);

    /** For everyone nearby, around their middle. */
    void flourish(Flourish flourish);

    /** Up to their most, if they are alive. Other plugins can cancel it. */
    void heal(double health);

    /** Opens the menu, or redraws the one that is open. */
    void showMenu(Menu menu);

    void closeMenu();

    /** What does not fit falls at their feet. */
    void give(String item, int count);

    /** Puts all in their inventory. False, with none put there or dropped, if there is no room or they are dead. */
    boolean deliver(DrawnItem item, int count);

    /** Whether an item that has the tag is anywhere in their inventory, or on their cursor. */
    boolean has(String tag);

    /** The tags of their items, those in their hands first. Bound ones that they may not wield are left out. */
    List<String> tags();

    /** Makes {@code item} of each one of theirs that has its tag, and leaves alone one that is so already. */
    void rewrite(DrawnItem item);

    /** Binds what is in their main hand, in place of any bond and its line of lore. False if the hand is empty. */
    boolean bind(DrawnBond bond);

    /** Removes every plain item of these kinds from their storage and hotbar, and returns what certainly left. */
    List<Pile> collect(List<String> items);

    /** Asks {@link Engine#mayUse} about each bound item that they wear or hold, and drops those that fall. */
    void checkGear();

    /** The tags on their head, chest, legs and feet. A piece that they may not wield has none, nor do the dead. */
    List<Optional<String>> worn();

    /** {@code level} counts from 1. */
    void potion(String effect, int level, int seconds);

    /** Removes one item that has the tag: from the slot if it is there (-1 is none), or else from anywhere. */
    boolean take(String tag, int slot);

    /** Replaces their one boss bar. {@code progress} is from 0 to 1. The host takes it away when they leave. */
    void showBossBar(Component text, float progress);

    void hideBossBar();

    void teleport(Spot to);
}
