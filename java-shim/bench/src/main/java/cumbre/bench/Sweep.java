package cumbre.bench;

import cumbre.api.Contribution;
import cumbre.api.Source;
import cumbre.api.Stat;
import cumbre.bench.Stopwatch.Kind;
import cumbre.common.Additions;
import cumbre.common.CannotStartException;
import cumbre.common.Engine;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Times every way in, on the default config and on one of ten times its size, and lists the slowest. */
final class Sweep {
    static final String LABEL = "sweep";

    private static final int READERS = 25;
    private static final int REPEATS = 5;

    private final Crowd crowd;
    private final Stopwatch stopwatch;

    private Sweep(Crowd crowd, Stopwatch stopwatch) {
        this.crowd = crowd;
        this.stopwatch = stopwatch;
    }

    static void print(Path folder) throws IOException, CannotStartException {
        // The first time through is Java's warm-up.
        throughJni(Scale.DEFAULT.copy(folder), new Stopwatch());
        for (Scale scale : Scale.values()) {
            var stopwatch = new Stopwatch();
            throughJni(scale.copy(folder), stopwatch);
            Path copy = scale.copy(folder);
            program(copy, stopwatch);
            stopwatch.time(Kind.PROGRAM, "the plugin starts and stops", () -> startAndStop(copy));
            System.out.printf("%nThe %s config%n", scale.name().toLowerCase(Locale.ROOT));
            stopwatch.print();
        }
    }

    private static void throughJni(Path folder, Stopwatch stopwatch) throws IOException, CannotStartException {
        try (var crowd = new Crowd(folder, Crowd.SIZE)) {
            var sweep = new Sweep(crowd, stopwatch);
            sweep.placeholders();
            sweep.api();
            sweep.server();
            new EveryCommand(crowd, stopwatch).time();
        }
    }

    /** Each as it is read after a change. */
    private void placeholders() {
        var placeholders = crowd.engine.placeholders();
        for (String name : placeholders.names()) {
            each(Kind.PLACEHOLDER, name, bot -> placeholders.value(bot.id(), name));
        }
        for (String name : List.of("damage", "ally")) {
            each(Kind.PLACEHOLDER, "rel " + name, bot -> placeholders.relation(name, bot.id(), crowd.ids[READERS]));
        }
    }

    private void api() {
        Engine engine = crowd.engine;
        Stat sell = engine.api().stat("sell").orElseThrow();
        each(Kind.API, "Cumbre.stat", bot -> engine.api().stat("sell"));
        each(Kind.API, "Cumbre.player", bot -> engine.api().player(bot.id()));
        each(Kind.API, "Balances.balance", bot -> engine.addonBalances().balance(bot.id(), "gems"));
        each(Kind.API, "Balances.deposit", bot -> engine.addonBalances().deposit(bot.id(), "gems", 5));
        each(Kind.API, "Balances.withdraw", bot -> engine.addonBalances().withdraw(bot.id(), "gems", 5));
        each(Kind.API, "Soulbind.bind", bot -> engine.bond(bot.id(), false));
        each(Kind.API, "Vault balance", bot -> engine.money().balance(bot.id().toString()));
        each(Kind.API, "Vault deposit", bot -> engine.money().deposit(bot.id().toString(), 5));
        each(Kind.API, "Vault withdraw, by name", bot -> engine.money().withdraw(bot.name(), 5));
        each(Kind.API, "Vault format", bot -> engine.money().format(1234.5));
        Additions addon = engine.additions("Bench");
        Source source = addon.source("Bench");
        each(Kind.API, "Source.set", bot -> source.set(bot.id(), Contribution.bonus(sell, 0.1)));
        each(Kind.API, "Source.clear", bot -> source.clear(bot.id()));
        for (int repeat = 1; repeat <= REPEATS; repeat++) {
            var bonus = Contribution.bonus(sell, repeat);
            String key = "luck-" + repeat;
            stopwatch.follow(Kind.API, "Source.setForAll", crowd, () -> source.setForAll(bonus), () -> true);
            stopwatch.follow(Kind.API, "Addon.declareStat", crowd, () -> addon.declareStat(key, "Luck"), () -> true);
        }
        addon.retract();
    }

    private void server() {
        for (Bot bot : Arrays.asList(crowd.bots).subList(0, READERS)) {
            stopwatch.follow(Kind.SERVER, "quit", crowd, () -> crowd.engine.quit(bot.id()), () -> true);
            var login = Thread.ofPlatform().unstarted(() -> crowd.engine.login(bot.id(), bot.name()));
            stopwatch.follow(Kind.SERVER, "login", crowd, login::start, () -> !login.isAlive());
            stopwatch.follow(Kind.SERVER, "join", crowd, () -> crowd.engine.join(bot), () -> true);
        }
        var breaking = Breaking.drawn(crowd);
        for (int repeat = 0; repeat < REPEATS; repeat++) {
            breaking.prepare();
            IntStream.range(0, Crowd.SIZE).forEach(breaking::dig);
            long saved = System.nanoTime() + 30 * Pace.TICK_NANOS;
            stopwatch.follow(Kind.SERVER, "everyone is saved", crowd, () -> {}, () -> System.nanoTime() > saved);
        }
    }

    private void each(Kind kind, String name, Consumer<Bot> call) {
        Arrays.stream(crowd.bots, 0, READERS).forEach(bot -> stopwatch.time(kind, name, () -> call.accept(bot)));
    }

    private static void startAndStop(Path folder) {
        try {
            Engine.start(folder, Crowd.vocabulary()).close();
        } catch (IOException | CannotStartException failure) {
            throw new IllegalStateException(failure);
        }
    }

    /** {@code ./dev bench} puts the program on the path. */
    private static void program(Path folder, Stopwatch stopwatch) throws IOException {
        Path script = Files.writeString(
                folder.resolve("script.txt"), "join Ana\n" + "Ana mines 100 stone\nAna /stats\nwait 1m\n".repeat(100));
        String page = folder.resolve("forecast.html").toString();
        for (List<String> arguments : List.of(
                List.of("check", folder.toString()),
                List.of("sandbox", "--config", folder.toString(), script.toString()),
                List.of("forecast", "--config", folder.toString(), "--page", page))) {
            stopwatch.time(Kind.PROGRAM, "cumbre " + arguments.getFirst(), () -> run(arguments));
        }
    }

    private static void run(List<String> arguments) {
        var command = new ArrayList<>(List.of("cumbre"));
        command.addAll(arguments);
        try {
            Process process = new ProcessBuilder(command)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            Checks.require(process.onExit().join().exitValue() == 0, command + " failed");
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }
}
