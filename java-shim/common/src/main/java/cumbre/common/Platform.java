package cumbre.common;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** A kind of machine, and the file name that the library has on it. */
record Platform(String system, String processor, String library) {
    static Platform current() throws CannotStartException {
        return of(System.getProperty("os.name"), System.getProperty("os.arch"), runsOnMusl());
    }

    static Platform of(String system, String processor, boolean musl) throws CannotStartException {
        String family = system.toLowerCase(Locale.ROOT);
        String architecture = switch (processor.toLowerCase(Locale.ROOT)) {
            case "amd64", "x86_64" -> "x86_64";
            case "aarch64", "arm64" -> "aarch64";
            default -> throw unsupported(system, processor);
        };
        if (family.startsWith("linux")) {
            return new Platform(musl ? "linux-musl" : "linux", architecture, "libcumbre.so");
        }
        if (family.startsWith("mac")) {
            return new Platform("macos", architecture, "libcumbre.dylib");
        }
        if (family.startsWith("windows") && architecture.equals("x86_64")) {
            return new Platform("windows", architecture, "cumbre.dll");
        }
        throw unsupported(system, processor);
    }

    String name() {
        return system + "-" + processor;
    }

    /** The resource that holds the libraries of every system for this processor. */
    String archive() {
        return "/natives/" + processor + ".zip.xz";
    }

    String entry() {
        return name() + "/" + library;
    }

    private static CannotStartException unsupported(String system, String processor) {
        return new CannotStartException(
                "Cumbre does not run on " + system + " (" + processor + "). It needs Linux or macOS on x86-64 or"
                        + " ARM64, or Windows on x86-64, with a 64-bit Java.",
                null);
    }

    /** Asks what this process has loaded, since a glibc system can have musl installed as well. */
    private static boolean runsOnMusl() {
        try (var mappings = Files.lines(Path.of("/proc/self/maps"), StandardCharsets.ISO_8859_1)) {
            return mappings.anyMatch(Platform::isMusl);
        } catch (IOException notLinux) {
            return false;
        }
    }

    /** Alpine's musl is named for its loader. Elsewhere that name is a link to {@code libc.so}, which glibc never is. */
    static boolean isMusl(String mapping) {
        return mapping.contains("/ld-musl-") || mapping.endsWith("/libc.so");
    }
}
