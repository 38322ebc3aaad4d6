package cumbre.common;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cumbre.protocol.Hot;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NativeLibraryTest {
    private static final String MISMATCH =
            "Cumbre's native library is from a different build than the rest of the jar. Replace the jar with a complete release.";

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
    void oneThatWasCutShortIsNeverLoaded() throws Exception {
        try (var real = getClass().getResourceAsStream(Platform.current().resource())) {
            byte[] whole = real.readAllBytes();
            Files.write(pack(whole), Arrays.copyOf(whole, whole.length / 100));
        }

        assertThat(startWithOtherNatives())
                .containsExactly("Cumbre's native library is damaged. Replace the jar with a complete release.");
    }

    @Test
    void someOtherLibraryIsRefused() throws Exception {
        pack(Files.readAllBytes(
                Path.of(System.getProperty("sun.boot.library.path"), System.mapLibraryName("syslookup"))));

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

    private Path pack(byte[] content) throws Exception {
        Path library = Path.of(resources.toString(), Platform.current().resource());
        Files.createDirectories(library.getParent());
        var checksum = new CRC32();
        checksum.update(content);
        Files.writeString(Path.of(library + ".crc32"), Long.toString(checksum.getValue()));
        return Files.write(library, content);
    }

    private List<String> startWithOtherNatives() throws Exception {
        return new SeparateJvm(folder).withNativesFrom(resources).play(SeparateJvm.NATIVE_ACCESS);
    }
}
