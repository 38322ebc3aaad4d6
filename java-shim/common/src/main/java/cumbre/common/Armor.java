package cumbre.common;

import cumbre.protocol.Event;
import cumbre.protocol.Hot;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;

/** Tells the engine what each player wears. */
public final class Armor {
    /** What {@link Avatar#worn} gives for a dead player. */
    public static final List<Optional<String>> NONE =
            List.of(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());

    private final Roster roster;
    private final Consumer<Event> send;

    Armor(Roster roster, Consumer<Event> send) {
        this.roster = roster;
        this.send = send;
    }

    /** Such an item is put on as any armor is, and is never {@link Engine#itemUsed}. */
    public static boolean isPiece(String tag) {
        return tag.startsWith(Hot.ARMOR_PREFIX);
    }

    /** Has their next tick look, so a listener may call before the change, and more than once. */
    public void mayChange(UUID player) {
        PlayerView view = roster.view(player);
        if (view != null && view.armorIsDue.compareAndSet(false, true)) {
            view.submit(this::lookAgain);
        }
    }

    void sweep(PlayerView view) {
        view.avatar.checkGear();
        reportIfChanged(view);
    }

    void check(PlayerView view) {
        view.avatar.checkGear();
        report(view, view.avatar.worn());
    }

    private void lookAgain(PlayerView view) {
        view.armorIsDue.set(false);
        reportIfChanged(view);
    }

    private void reportIfChanged(PlayerView view) {
        List<Optional<String>> worn = view.avatar.worn();
        if (!worn.equals(view.worn)) {
            report(view, worn);
        }
    }

    private void report(PlayerView view, List<Optional<String>> worn) {
        view.worn = worn;
        send.accept(new Event.Worn(Wire.id(view.avatar.id()), worn));
    }
}
