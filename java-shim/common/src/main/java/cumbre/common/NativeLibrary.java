package cumbre.common;

import cumbre.protocol.Hot;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Checksum;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** Unpacks the Rust library from the jar and loads it, once for each class loader. */
public final class NativeLibrary {
    private static final String REPLACE_THE_JAR = " Replace the jar with a complete release.";

    private static boolean loaded;

    private NativeLibrary() {}

    /** Unpacks into {@code folder} rather than the system's temporary one, which often forbids executables. */
    public static void load(Path folder) throws CannotStartException {
        load(folder, Platform.current(), Hot.FINGERPRINT);
    }

    static synchronized void load(Path folder, Platform platform, long fingerprint) throws CannotStartException {
        if (!loaded) {
            link(unpack(platform, folder.resolve(".native")));
            loaded = true;
        }
        if (!hasFingerprint(fingerprint)) {
            throw failure("is from a different build than the rest of the jar." + REPLACE_THE_JAR, null);
        }
    }

    private static Path unpack(Platform platform, Path folder) throws CannotStartException {
        try (InputStream packed = NativeLibrary.class.getResourceAsStream(platform.resource())) {
            if (packed == null) {
                throw failure("for " + platform.name() + " is not in this jar." + REPLACE_THE_JAR, null);
            }
            Files.createDirectories(folder);
            deleteStaleCopies(folder, platform);
            // One JVM cannot load the same path from two class loaders.
            Path copy = folder.resolve(UUID.randomUUID() + "-" + platform.library());
            var checked = new CheckedInputStream(packed, new CRC32());
            Files.copy(checked, copy);
            verify(checked.getChecksum(), platform);
            return copy;
        } catch (ZipException | EOFException damage) {
            throw failure("is damaged." + REPLACE_THE_JAR, damage);
        } catch (IOException unwritable) {
            throw failure(
                    "could not be unpacked into " + folder + " (" + unwritable + "). Check that the folder can be"
                            + " written to and that the disk has room.",
                    unwritable);
        }
    }

    /** Java does not check what it reads from a jar, and loading a library that was cut short kills the process. */
    private static void verify(Checksum found, Platform platform) throws IOException {
        try (InputStream built = NativeLibrary.class.getResourceAsStream(platform.resource() + ".crc32")) {
            String expected = built == null ? "" : new String(built.readAllBytes(), StandardCharsets.US_ASCII);
            if (!expected.equals(Long.toString(found.getValue()))) {
                throw new ZipException("The checksum is not the one that the build recorded");
            }
        }
    }

    /** Windows refuses to delete a copy that is still loaded. That one goes on a later start. */
    private static void deleteStaleCopies(Path folder, Platform platform) throws IOException {
        try (var copies = Files.list(folder)) {
            copies.map(Path::toFile)
                    .filter(copy -> copy.getName().endsWith(platform.library()))
                    .forEach(File::delete);
        }
    }

    @SuppressWarnings("restricted")
    private static void link(Path library) throws CannotStartException {
        try {
            System.load(library.toAbsolutePath().toString());
        } catch (IllegalCallerException denied) {
            throw failure(
                    "was refused by Java. Add --enable-native-access=ALL-UNNAMED before -jar in the command that"
                            + " starts the server.",
                    denied);
        } catch (UnsatisfiedLinkError unloadable) {
            throw failure(
                    "could not be loaded (" + unloadable.getMessage()
                            + "). Check that its folder is not mounted noexec.",
                    unloadable);
        }
    }

    private static boolean hasFingerprint(long expected) {
        try {
            return Native.fingerprint() == expected;
        } catch (UnsatisfiedLinkError someOtherLibrary) {
            return false;
        }
    }

    private static CannotStartException failure(String predicate, @Nullable Throwable cause) {
        return new CannotStartException("Cumbre's native library " + predicate, cause);
    }
}
