package cumbre.common;

import static cumbre.common.Script.placeholder;
import static org.assertj.core.api.Assertions.assertThat;

import cumbre.protocol.Answer;
import cumbre.protocol.Effect;
import cumbre.protocol.Hot;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PlaceholdersTest extends ScriptedGame {
    private static final int LEVELS = 1;
    private static final int BALANCES = 2;

    private final String[] values = {"1", "100", "<gold>[I]", "Ana"};

    @BeforeEach
    void declarePlaceholders() {
        core.names.put("rank", new Answer.Placeholder(0, LEVELS, false, false));
        core.names.put("balance", new Answer.Placeholder(1, BALANCES, false, false));
        core.names.put("BALANCE", core.names.get("balance"));
        core.names.put("prefix", new Answer.Placeholder(2, LEVELS, true, false));
        core.names.put("richest", new Answer.Placeholder(3, 0, false, true));
        core.values = id -> values[id];
    }

    @Test
    void anUnchangedValueCrossesOnceAndLeavesNoGarbage() {
        assertThat(Garbage.bytesForEachCall(() -> read("balance"))).isZero();
        assertThat(read("balance")).isEqualTo("100");
        assertThat(core.lookups).isOne();
        assertThat(core.seats).hasSize(1);
    }

    @Test
    void aValueThatFollowsTheClockIsNeverKept() {
        core.names.put("countdown", new Answer.Placeholder(0, Hot.CLOCK, false, false));
        read("countdown");
        values[0] = "0";

        assertThat(read("countdown")).isEqualTo("0");
    }

    @Test
    void twoSpellingsShareOneValue() {
        assertThat(read("BALANCE")).isEqualTo(read("balance"));
        assertThat(core.seats).hasSize(1);
    }

    @Test
    void aBreakMakesOnlyItsTopicsStale() {
        read("rank");
        read("balance");
        values[0] = "not asked for again";
        values[1] = "105";
        core.topicsOfABreak = BALANCES;

        engine.broke(anasView, 0, 0, 0, 0, 0, 0);

        assertThat(read("balance")).isEqualTo("105");
        assertThat(read("rank")).isEqualTo("1");
    }

    @Test
    void aStaleEffectIsHeededEveryTime() {
        for (String balance : List.of("1", "2", "3")) {
            values[1] = balance;
            apply(new Effect.Stale(Wire.id(ana.id()), BALANCES));
            assertThat(read("balance")).isEqualTo(balance);
        }
    }

    @Test
    void aNewViewMakesEverythingStale() {
        core.names.put("constant", new Answer.Placeholder(0, 0, false, false));
        read("constant");
        values[0] = "2";

        apply(Script.view(ana, 1));

        assertThat(read("constant")).isEqualTo("2");
    }

    @Test
    void aChangeDuringARenderIsNotLost() throws InterruptedException {
        core.topicsOfABreak = BALANCES;
        var miner = new Thread(() -> engine.broke(anasView, 0, 0, 0, 0, 0, 0));
        core.values = id -> {
            miner.start();
            while (miner.isAlive() && miner.getState() != Thread.State.BLOCKED) {
                Thread.onSpinWait();
            }
            return "before the break";
        };
        read("balance");
        miner.join();
        core.values = id -> "after the break";

        assertThat(read("balance")).isEqualTo("after the break");
    }

    @Test
    void nobodyReadsAsEmptyAndAnUnknownNameAsNull() {
        assertThat(engine.placeholders().value(null, "rank")).isEmpty();
        assertThat(engine.placeholders().value(new UUID(1, 2), "rank")).isEmpty();
        assertThat(engine.placeholders().value(null, "no_such")).isNull();
        assertThat(read("no_such")).isNull();

        read("rank");
        engine.quit(ana.id());
        assertThat(read("rank")).isEmpty();
    }

    @Test
    void aSharedValueNeedsNoPlayerAndCrossesOnceForEveryone() {
        assertThat(engine.placeholders().value(null, "richest")).isEqualTo("Ana");
        assertThat(engine.placeholders().value(new UUID(1, 2), "richest")).isEqualTo("Ana");
        assertThat(Garbage.bytesForEachCall(() -> read("richest"))).isZero();

        assertThat(core.seats).containsExactly(Hot.NOBODY);
    }

    @Test
    void aSharedValueHoldsUntilItIsStaleOrThereIsAReload() {
        read("richest");
        values[3] = "Bea";
        apply(Script.view(ana, 1));
        assertThat(read("richest")).isEqualTo("Ana");

        apply(new Effect.SharedStale());
        assertThat(read("richest")).isEqualTo("Bea");

        values[3] = "Cai";
        apply(Script.declare(List.of()));
        assertThat(read("richest")).isEqualTo("Cai");
    }

    @Test
    void anUnknownNameIsAskedAboutAgainOnlyAfterAReload() {
        read("gems");
        core.names.put("gems", core.names.get("balance"));
        assertThat(read("gems")).isNull();

        apply(Script.declare(List.of()));

        assertThat(read("gems")).isEqualTo("100");
    }

    @Test
    void endlessNamesAreNotAllKept() {
        for (int name = 0; name <= Placeholders.MOST_SPELLINGS; name++) {
            read("junk" + name);
        }
        int lookups = core.lookups;

        read("junk0");

        assertThat(core.lookups).isEqualTo(lookups + 1);
    }

    @Test
    void markupComesOutAsSectionCodes() {
        assertThat(read("prefix")).isEqualTo("§6[I]");
    }

    @Test
    void aValueThatHoldsAnotherPluginsPlaceholderFollowsIt() {
        var ping = new AtomicInteger();
        values[2] = placeholder("player_ping");
        ana.otherPlugins = name -> String.valueOf(ping.incrementAndGet());

        assertThat(List.of(read("prefix"), read("prefix"))).containsExactly("1", "2");
    }

    @Test
    void aPrefixThatNamesItselfEnds() {
        values[2] = "[" + placeholder("cumbre_prefix") + placeholder("CUMBRE_rank") + "]";

        assertThat(read("prefix")).isEqualTo("[1]");
    }

    private String read(String name) {
        return engine.placeholders().value(ana.id(), name);
    }
}
