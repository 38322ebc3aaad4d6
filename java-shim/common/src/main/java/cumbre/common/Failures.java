package cumbre.common;

import cumbre.protocol.Severity;
import java.io.PrintWriter;
import java.io.StringWriter;

/** Logs what a server or another plugin threw. */
final class Failures {
    private Failures() {}

    static void log(Host host, String what, Throwable failure) {
        var trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        host.log(new Severity.Error(), what + ": " + trace.toString().strip());
    }
}
