package cumbre.common;

import cumbre.protocol.Declaration;
import cumbre.protocol.Effect;
import cumbre.protocol.Intent;
import cumbre.protocol.Severity;
import cumbre.protocol.Spot;
import java.util.UUID;
import net.kyori.adventure.text.Component;

/** A server, as the engine's effects need it. Those meant for one player go to their {@link Avatar}. */
public interface Host {
    /** Whether the calling thread may apply any effects. If it may not, they wait for the next tick. */
    boolean mayApplyEffects();

    /** For what is no player's and no place's. Its thread calls {@link Engine#tick} and {@link Engine#sweep}. */
    Lane lane();

    /** Asked as they join. A host that gives them one of their own has its thread run {@code tick} on every tick. */
    default Lane laneOf(Avatar player, Runnable tick) {
        return lane();
    }

    default Region regionAt(Spot place) {
        return lane();
    }

    /** Replaces the commands, permissions and block numbers. Answered by {@link Engine#labelsTaken}. */
    void declare(Declaration declaration);

    /** Answered by {@link Engine#blocksWritten}. A {@link BlockQueue} does the pacing. */
    void fill(Effect.Blocks blocks);

    /** Goes to the same {@link BlockQueue}, with {@link BlockQueue#AIR} as its palette. */
    void clear(Effect.Clear clear);

    Stage stage();

    /** Runs a command, which has no slash, as the console. */
    void runCommand(String command);

    /** Used only under {@link cumbre.protocol.Economy.Outside}. */
    default OutsideEconomy economy() {
        return NoEconomy.INSTANCE;
    }

    /** False if an addon cancels it. Asked only of a host that has told {@link Engine#watching} of its listeners. */
    default boolean allows(UUID player, Intent intent) {
        return true;
    }

    /** Happens only on a host whose addons have registered an enchant. */
    default void enchantFired(Effect.EnchantFired firing) {}

    void tellConsole(Component line);

    void log(Severity severity, String text);
}
