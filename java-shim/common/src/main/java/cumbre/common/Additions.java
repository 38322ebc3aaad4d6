package cumbre.common;

import cumbre.api.Enchant;
import cumbre.api.Source;
import cumbre.api.Stat;
import cumbre.protocol.Answer;
import cumbre.protocol.Extension;
import cumbre.protocol.Query;
import java.util.Locale;
import java.util.Optional;

/** What one addon adds to the game, from any thread, until it is retracted. */
public final class Additions {
    private final String addon;
    private final Core core;
    private final Roster roster;
    private final Drain drain;
    private boolean retracted;

    Additions(String addon, Core core, Roster roster, Drain drain) {
        this.addon = addon;
        this.core = core;
        this.roster = roster;
        this.drain = drain;
    }

    /** The engine keeps keys in lower case. */
    public static String key(String written) {
        return written.toLowerCase(Locale.ROOT);
    }

    public Stat declareStat(String key, String name) {
        extend(new Extension.Stat(key, name, Optional.empty()));
        return roster.expect(key(key), 1);
    }

    public Stat declareFlatStat(String key, String name, double base) {
        extend(new Extension.Stat(key, name, Optional.of(Wire.real(base))));
        return roster.expect(key(key), base);
    }

    public void registerEnchant(Enchant enchant) {
        extend(new Extension.Enchant(
                enchant.key(),
                enchant.name(),
                enchant.icon(),
                Math.max(0, enchant.maxLevel()),
                enchant.cost().currency(),
                enchant.cost().first().toPlainString(),
                enchant.cost().plus().toPlainString(),
                Wire.real(enchant.chance().first()),
                Wire.real(enchant.chance().plus())));
    }

    public Source source(String name) {
        return new AddonSource(addon, name, offering -> request(new Query.Offer(offering)));
    }

    /** Every later call changes nothing. */
    public void retract() {
        synchronized (this) {
            if (retracted) {
                return;
            }
            retracted = true;
            core.ask(new Query.Retract(addon));
        }
        drain.run();
    }

    private void extend(Extension extension) {
        request(new Query.Extend(addon, extension));
    }

    /** The lock keeps a call on another thread from landing after the retraction. No effect is applied under it. */
    private void request(Query query) {
        synchronized (this) {
            if (!retracted && core.ask(query) instanceof Answer.Refusal refusal) {
                throw new IllegalArgumentException(refusal.cause);
            }
        }
        drain.run();
    }
}
