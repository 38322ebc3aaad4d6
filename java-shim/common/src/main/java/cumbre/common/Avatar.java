package cumbre.common;

import cumbre.protocol.Spot;
import java.util.UUID;
import net.kyori.adventure.text.Component;
import org.jspecify.annotations.Nullable;

/** An online player as the server has them: what the engine asks about them, and what it does to them. */
public interface Avatar {
    UUID id();

    String name();

    /** The number that was given to {@link Engine#worldLoaded}. */
    int world();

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

    /** Opens the menu, or redraws the one that is open. */
    void showMenu(Menu menu);

    void closeMenu();

    /** What does not fit falls at their feet. */
    void give(String item, int count);

    /** Puts one in their inventory. False, with nothing dropped, if there is no room or they are dead. */
    boolean deliver(TaggedItem item);

    /** Removes one item that has the tag: from the slot if it is still there, or else from anywhere that they hold one. */
    boolean take(String tag, int slot);

    /** Replaces their one boss bar. {@code progress} is from 0 to 1. The host takes it away when they leave. */
    void showBossBar(Component text, float progress);

    void hideBossBar();

    void teleport(Spot to);
}
