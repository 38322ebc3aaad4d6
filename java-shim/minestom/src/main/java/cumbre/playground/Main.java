package cumbre.playground;

import cumbre.common.CannotStartException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

@Command(name = "playground", description = "A Minestom server with Cumbre on it, for this machine only.")
public final class Main implements Callable<Integer> {
    private static final int HIGHEST_PORT = 65535;

    @Option(names = "--port", description = "0 takes any free port. Default: ${DEFAULT-VALUE}")
    int port = 25565;

    @Option(names = "--data", paramLabel = "DIR", description = "Config files and profiles. Default: ${DEFAULT-VALUE}")
    Path data = Path.of("run", "playground");

    @Option(names = "--tick-log", paramLabel = "FILE", description = "Writes Cumbre's time in each tick, as JSON lines")
    @Nullable
    Path tickLog;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Prints this")
    boolean help;

    static void main(String[] arguments) {
        System.exit(new CommandLine(new Main()).execute(arguments));
    }

    @Override
    public Integer call() throws InterruptedException {
        if (port < 0 || port > HIGHEST_PORT) {
            System.err.println("--port takes a number from 0 to " + HIGHEST_PORT + ".");
            return ExitCode.USAGE;
        }
        try {
            Playground.open(data, tickLog).run(port);
            return ExitCode.OK;
        } catch (CannotStartException refusal) {
            System.err.println(refusal.getMessage());
        } catch (IOException failure) {
            System.err.println("The playground cannot start on port " + port + " with " + data + ": " + failure);
        }
        return ExitCode.SOFTWARE;
    }
}
