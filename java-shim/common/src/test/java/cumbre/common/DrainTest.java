package cumbre.common;

import static org.assertj.core.api.Assertions.assertThat;

import cumbre.protocol.Economy;
import cumbre.protocol.Effect;
import cumbre.protocol.Event;
import cumbre.protocol.Severity;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DrainTest extends ScriptedGame {
    @Test
    void whatAnEffectSetsOffComesAfterTheEffectsThatWereAlreadyWaiting() {
        echoCommands();
        host.onCommand = command -> {
            if (command.equals("first")) {
                engine.command(null, "third");
            }
        };

        apply(Script.run("first"), Script.run("second"));

        assertThat(host.commands).containsExactly("first", "second", "third");
    }

    @Test
    void aCommandThatRunsItselfDoesNotHoldUpTheTick() {
        echoCommands();
        host.onCommand = command -> engine.command(null, command);

        engine.command(null, "again");
        assertThat(host.commands).hasSize(Drain.MOST_ROUNDS);

        engine.tick();
        assertThat(host.commands).hasSize(2 * Drain.MOST_ROUNDS);
    }

    @Test
    void effectsFromAnotherThreadWaitForTheTick() {
        echoCommands();
        host.onItsOwnThread = false;
        engine.command(null, "later");
        assertThat(host.commands).isEmpty();

        host.onItsOwnThread = true;
        engine.tick();
        assertThat(host.commands).containsExactly("later");
    }

    @Test
    void manyThreadsLoseNothingAndKeepTheOrder() {
        echoCommands();
        core.events.clear();

        var threads = IntStream.range(0, 4)
                .mapToObj(thread -> Thread.ofPlatform()
                        .start(() -> IntStream.range(0, 2000).forEach(n -> engine.command(null, thread + "/" + n))))
                .toList();
        assertThat(threads).allSatisfy(Thread::join);
        engine.tick();

        assertThat(host.commands)
                .hasSize(8000)
                .isEqualTo(core.heard(Event.Command.class).stream()
                        .map(command -> command.line)
                        .toList());
    }

    @Test
    void anEffectThatThrowsIsLoggedAndTheRestGoOn() {
        host.onCommand = command -> {
            throw new IllegalStateException("the shop is closed");
        };

        apply(Script.run("shop"), Script.chat("still here", ana));

        assertThat(host.errors).singleElement().asString().contains("Ask", "the shop is closed");
        assertThat(ana.lines()).containsExactly("still here");
    }

    @Test
    void oneReadersFailureSilencesNoOther() {
        var bea = new RecordingAvatar("Bea");
        engine.join(bea);
        ana.otherPlugins = name -> {
            throw new NoClassDefFoundError("an unloaded expansion");
        };

        apply(Script.chat(Script.placeholder("x"), ana, bea));

        assertThat(bea.lines()).containsExactly("%x%");
        assertThat(host.errors).hasSize(1);
    }

    @Test
    void closingFromAWatchdogsThreadOnlyLogs() {
        host.onItsOwnThread = false;
        core.queue(Script.run("unsafe"), new Effect.Log(new Severity.Error(), "Could not save"));

        engine.close();

        assertThat(host.errors).containsExactly("Could not save");
        assertThat(host.commands).isEmpty();
    }

    @Test
    void theFirstEconomyIsKnownBeforeAnyEffectIsAppliedAndCostsNone() {
        var early = new Engine(core);
        core.queue(Script.declare(new Economy.Outside()), Script.run("welcome"));

        assertThat(early.firstEconomy()).isEqualTo(new Economy.Outside());
        assertThat(host.commands).isEmpty();

        early.attach(host);
        assertThat(host.declaration.economy).isEqualTo(new Economy.Outside());
        assertThat(host.commands).containsExactly("welcome");
    }

    private void echoCommands() {
        core.onEvent = event -> {
            if (event instanceof Event.Command command) {
                core.queue(Script.run(command.line));
            }
        };
    }
}
