package cumbre.gradle;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.inject.Inject;
import org.gradle.api.DefaultTask;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.FileSystemOperations;
import org.gradle.api.tasks.CacheableTask;
import org.gradle.api.tasks.InputDirectory;
import org.gradle.api.tasks.OutputDirectory;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.TaskAction;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

/**
 * Packs each processor's libraries into one {@code <processor>.zip.xz}. They share much of their code, so together they
 * take half the room that the jar's own compression would need.
 */
@CacheableTask
public abstract class PackNatives extends DefaultTask {
    /** Reaches back over a whole library. Unpacking needs as much memory. */
    private static final int DICTIONARY = 16 << 20;

    private static final LocalDateTime NO_TIME = LocalDateTime.of(1980, 2, 1, 0, 0);

    /** Holds {@code <system>-<processor>/<library>}. */
    @InputDirectory
    @PathSensitive(PathSensitivity.RELATIVE)
    public abstract DirectoryProperty getLibraries();

    @OutputDirectory
    public abstract DirectoryProperty getArchives();

    @Inject
    protected abstract FileSystemOperations getFiles();

    @TaskAction
    void pack() throws IOException {
        getFiles().delete(stale -> stale.delete(getArchives().getAsFileTree()));
        // Plain Linux sorts first, so most servers unpack no other system's library.
        var byProcessor = getLibraries().getAsFileTree().getFiles().stream()
                .sorted(Comparator.comparing(PackNatives::system))
                .collect(Collectors.groupingBy(PackNatives::processor));
        for (var group : byProcessor.entrySet()) {
            write(group.getValue(), getArchives().file(group.getKey() + ".zip.xz").get().getAsFile().toPath());
        }
    }

    private static void write(List<File> libraries, Path archive) throws IOException {
        var options = new LZMA2Options();
        if (libraries.size() > 1) {
            options.setDictSize(DICTIONARY);
        } else {
            // A build for this machine alone has to be quick to make and to start.
            options.setMode(LZMA2Options.MODE_UNCOMPRESSED);
        }
        try (var zip = new ZipOutputStream(new XZOutputStream(Files.newOutputStream(archive), options))) {
            for (File library : libraries) {
                byte[] content = Files.readAllBytes(library.toPath());
                var checksum = new CRC32();
                checksum.update(content);
                var entry = new ZipEntry(platform(library) + "/" + library.getName());
                entry.setMethod(ZipEntry.STORED);
                entry.setSize(content.length);
                entry.setCrc(checksum.getValue());
                entry.setTimeLocal(NO_TIME);
                zip.putNextEntry(entry);
                zip.write(content);
            }
        }
    }

    private static String platform(File library) {
        return library.getParentFile().getName();
    }

    private static String system(File library) {
        return platform(library).replaceFirst("-[^-]+$", "");
    }

    private static String processor(File library) {
        return platform(library).replaceFirst(".*-", "");
    }
}
