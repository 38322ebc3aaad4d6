package cumbre.playground;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import cumbre.playground.TickMeter.Spent;
import org.junit.jupiter.api.Test;

class TickMeterTest {
    private boolean onTickThread = true;
    private long wall;
    private long cpu;
    private final TickMeter meter = new TickMeter(() -> onTickThread, () -> wall, () -> cpu);

    @Test
    void addsUpEachPartOfOneTickWithoutTheTimeInBetween() {
        meter.run("break", () -> work(3));
        work(100);
        meter.run("break", () -> work(4));
        meter.run("sweep", () -> wall += 5);

        assertThat(meter.endTick()).containsExactly(new Spent("break", 2, 7, 7), new Spent("sweep", 1, 5, 0));
        assertThat(meter.endTick()).isEmpty();
    }

    @Test
    void countsWhatACommandSetsOffOnce() {
        meter.run("command", () -> {
            meter.run("open", () -> work(2));
            meter.run("close", () -> work(3));
            work(1);
        });

        assertThat(meter.endTick()).containsExactly(new Spent("command", 1, 6, 6));
    }

    @Test
    void goesOnAfterWorkThatThrows() {
        assertThatIllegalStateException()
                .isThrownBy(() -> meter.run("hit", () -> {
                    work(2);
                    throw new IllegalStateException();
                }));
        meter.run("hit", () -> work(3));

        assertThat(meter.endTick()).containsExactly(new Spent("hit", 2, 5, 5));
    }

    @Test
    void runsTheWorkOfOtherThreadsUncounted() {
        onTickThread = false;
        meter.run("login", () -> work(9));

        assertThat(wall).isEqualTo(9);
        assertThat(meter.endTick()).isEmpty();
    }

    private void work(long nanos) {
        wall += nanos;
        cpu += nanos;
    }
}
