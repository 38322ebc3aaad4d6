package cumbre.common;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cumbre.protocol.Hot;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZInputStream;
import org.tukaani.xz.XZOutputStream;

class NativeLibraryTest {
    private static final String MISMATCH =
            "Cumbre's native library is from a different build than the rest of the jar. Replace the jar with a complete release.";
    private static final String DAMAGED =
            "Cumbre's native library is damaged. Replace the jar with a complete release.";

    @TempDir
    Path folder;

    @TempDir
    Path resources;

    @Test
    void aMissingOneIsNamedByItsPlatform() throws Exception {
        assertThat(startWithOtherNatives())
                .containsExactly("Cumbre's native library for "
                        + Platform.current().name() + " is not in this jar. Replace the jar with a complete release.");
    }

    @Test
    void anotherSystemsIsNotTakenForIt() throws Exception {
        pack(Map.of("another-system/" + Platform.current().library(), new byte[100]));

        assertThat(startWithOtherNatives()).singleElement().asString().contains("is not in this jar");
    }

    @Test
    void itIsFoundBehindAnotherSystems() throws Exception {
        pack(Map.of("another-system/" + Platform.current().library(), new byte[100], entry(), realLibrary()));

        assertThat(startWithOtherNatives()).contains("PRESTIGE 2");
    }

    @Test
    void oneThatWasCutShortIsNeverLoaded() throws Exception {
        byte[] whole = realArchive();
        Files.write(archive(), Arrays.copyOf(whole, whole.length / 100));

        assertThat(startWithOtherNatives()).containsExactly(DAMAGED);
    }

    @Test
    void oneWithAChangedByteIsNeverLoaded() throws Exception {
        byte[] changed = realArchive();
        changed[1000] ^= 1;
        Files.write(archive(), changed);

        assertThat(startWithOtherNatives()).containsExactly(DAMAGED);
    }

    @Test
    void someOtherLibraryIsRefused() throws Exception {
        Path other = Path.of(System.getProperty("sun.boot.library.path"), System.mapLibraryName("syslookup"));
        pack(Map.of(entry(), Files.readAllBytes(other)));

        assertThat(startWithOtherNatives()).containsExactly(MISMATCH);
    }

    @Test
    void oneFromAnotherBuildIsRefused() {
        assertThatThrownBy(() -> NativeLibrary.load(folder, Platform.current(), Hot.FINGERPRINT + 1))
                .isInstanceOf(CannotStartException.class)
                .hasMessage(MISMATCH);
    }

    @Test
    void aJvmThatDeniesNativeAccessIsToldWhichFlagToAdd() throws Exception {
        assertThat(new SeparateJvm(folder).play("--illegal-native-access=deny"))
                .singleElement()
                .asString()
                .contains("Add " + SeparateJvm.NATIVE_ACCESS + " before -jar");
    }

    @Test
    void aFolderThatCannotTakeItIsNamed() throws Exception {
        Path blocked = Files.createFile(folder.resolve(".native"));

        assertThat(new SeparateJvm(folder).play(SeparateJvm.NATIVE_ACCESS))
                .singleElement()
                .asString()
                .startsWith("Cumbre's native library could not be unpacked into " + blocked);
    }

    @Test
    void copiesFromEarlierStartsAreDeleted() throws Exception {
        Path copies = Files.createDirectory(folder.resolve(".native"));
        Path stale =
                Files.createFile(copies.resolve("earlier-" + Platform.current().library()));

        new SeparateJvm(folder).play(SeparateJvm.NATIVE_ACCESS);

        assertThat(stale).doesNotExist();
        assertThat(copies.toFile().list()).hasSize(1);
    }

    @Test
    void aFolderThatWindowsCannotSpellGivesWayToTheTemporaryOne() throws Exception {
        Path own = folder.resolve("foreign");

        assertThat(NativeLibrary.nameable(own, path -> true)).isEqualTo(own);
        assertThat(NativeLibrary.nameable(own, path -> !path.endsWith("foreign")))
                .hasParentRaw(Path.of(System.getProperty("java.io.tmpdir")));
        assertThatThrownBy(() -> NativeLibrary.nameable(own, path -> false))
                .hasMessageContainingAll(own.toString(), "Move the server");
    }

    private static String entry() throws Exception {
        return Platform.current().entry();
    }

    private byte[] realArchive() throws Exception {
        try (var real = getClass().getResourceAsStream(Platform.current().archive())) {
            return real.readAllBytes();
        }
    }

    private byte[] realLibrary() throws Exception {
        try (var zip = new ZipInputStream(new XZInputStream(new ByteArrayInputStream(realArchive())))) {
            assertThat(zip.getNextEntry().getName()).isEqualTo(entry());
            return zip.readAllBytes();
        }
    }

    private Path archive() throws Exception {
        Path archive = Path.of(resources.toString(), Platform.current().archive());
        Files.createDirectories(archive.getParent());
        return archive;
    }

    /** In the order of their names. */
    private void pack(Map<String, byte[]> libraries) throws Exception {
        var quickest = new LZMA2Options();
        quickest.setMode(LZMA2Options.MODE_UNCOMPRESSED);
        try (var zip = new ZipOutputStream(new XZOutputStream(Files.newOutputStream(archive()), quickest))) {
            for (var library : new TreeMap<>(libraries).entrySet()) {
                zip.putNextEntry(new ZipEntry(library.getKey()));
                // A little at a time, since -Xcheck:jni copies the whole array for each call of the compressor.
                Files.copy(Files.write(resources.resolve("library"), library.getValue()), zip);
            }
        }
    }

    private List<String> startWithOtherNatives() throws Exception {
        return new SeparateJvm(folder).withNativesFrom(resources).play(SeparateJvm.NATIVE_ACCESS);
    }
}
