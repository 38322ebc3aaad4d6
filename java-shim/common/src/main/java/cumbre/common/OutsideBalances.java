package cumbre.common;

import cumbre.protocol.Economy;
import cumbre.protocol.Event;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tells the engine what online players have in the outside economy, while that is where their money is. */
final class OutsideBalances {
    private final Consumer<Event> send;
    private volatile @Nullable Host source;

    OutsideBalances(Consumer<Event> send) {
        this.send = send;
    }

    /** Returns whether money has just moved outside. */
    boolean declare(Economy economy, Host host) {
        boolean wasInside = source == null;
        source = economy instanceof Economy.Outside ? host : null;
        return wasInside && source != null;
    }

    void reportIfChanged(PlayerView view) {
        Host host = source;
        if (host == null) {
            return;
        }
        double balance = read(host, view);
        if (Double.isFinite(balance) && balance != view.outsideBalance) {
            view.outsideBalance = balance;
            send.accept(new Event.OutsideBalance(Wire.id(view.avatar.id()), Wire.real(balance)));
        }
    }

    /** A payment is a change, even if another plugin's has brought the balance back to what was last reported. */
    void reportAfterPayment(PlayerView view, boolean made) {
        if (made) {
            view.outsideBalance = Double.NaN;
        }
        reportIfChanged(view);
    }

    /** An economy that throws does so on every sweep, so only the first of a run of failures is logged. */
    private double read(Host host, PlayerView view) {
        try {
            double balance = host.economy().balance(view.avatar.id()).orElse(Double.NaN);
            view.outsideUnreadable = false;
            return balance;
        } catch (RuntimeException | LinkageError failure) {
            if (!view.outsideUnreadable) {
                Failures.log(host, "Could not read the balance of " + view.avatar.name(), failure);
            }
            view.outsideUnreadable = true;
            return Double.NaN;
        }
    }
}
