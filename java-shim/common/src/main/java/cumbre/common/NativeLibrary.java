package cumbre.common;

import cumbre.protocol.Hot;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Predicate;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;
import org.tukaani.xz.XZIOException;
import org.tukaani.xz.XZInputStream;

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
            Path copies = folder.resolve(".native");
            if (platform.system().equals("windows")) {
                var codePage = Charset.forName(System.getProperty("sun.jnu.encoding"), StandardCharsets.UTF_8);
                copies = nameable(copies, codePage.newEncoder()::canEncode);
            }
            link(unpack(platform, copies));
            loaded = true;
        }
        if (!hasFingerprint(fingerprint)) {
            throw failure("is from a different build than the rest of the jar." + REPLACE_THE_JAR, null);
        }
    }

    /** On Windows, Java writes to any path, but loads a library only from one that the system's code page can spell. */
    static Path nameable(Path preferred, Predicate<String> canSpell) throws CannotStartException {
        for (Path folder : List.of(preferred, Path.of(System.getProperty("java.io.tmpdir"), "cumbre-native"))) {
            if (canSpell.test(folder.toAbsolutePath().toString())) {
                return folder;
            }
        }
        throw failure(
                "cannot be loaded from " + preferred.toAbsolutePath()
                        + ". Move the server to a folder whose path has only the letters of Windows' own language.",
                null);
    }

    private static Path unpack(Platform platform, Path folder) throws CannotStartException {
        try (InputStream packed = NativeLibrary.class.getResourceAsStream(platform.archive());
                var libraries = packed == null ? null : new ZipInputStream(new XZInputStream(packed))) {
            if (libraries == null || !skipTo(platform.entry(), libraries)) {
                throw failure("for " + platform.name() + " is not in this jar." + REPLACE_THE_JAR, null);
            }
            Files.createDirectories(folder);
            deleteStaleCopies(folder, platform);
            // One JVM cannot load the same path from two class loaders.
            String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
            Path copy = folder.resolve(unique + "-" + platform.library());
            // Loading a damaged library kills the process. Unlike a jar's own streams, this one verifies the checksum.
            Files.copy(libraries, copy);
            return copy;
        } catch (XZIOException | ZipException | EOFException damage) {
            throw failure("is damaged." + REPLACE_THE_JAR, damage);
        } catch (IOException unwritable) {
            throw failure(
                    "could not be unpacked into " + folder + " (" + unwritable + "). Check that the folder can be"
                            + " written to and that the disk has room.",
                    unwritable);
        }
    }

    private static boolean skipTo(String name, ZipInputStream archive) throws IOException {
        ZipEntry entry = archive.getNextEntry();
        while (entry != null && !entry.getName().equals(name)) {
            entry = archive.getNextEntry();
        }
        return entry != null;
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
