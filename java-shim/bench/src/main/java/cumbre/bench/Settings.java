package cumbre.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where a benchmark's config departs from the defaults. Only staff start events and anomalies. */
final class Settings {
    static final String EVENT = "festival";

    private static final String EVENTS = """
            events:
              %s: {name: Festival, stats: {sell: 25%%, level-exp: 50%%, kill-reward: 25%%}, duration: 2h}
            """.formatted(EVENT);

    private Settings() {}

    static void write(Path folder, Mine mine) throws IOException {
        Files.createDirectories(folder);
        Files.writeString(folder.resolve("mines.yml"), mine.config());
        Files.writeString(folder.resolve("events.yml"), EVENTS);
        Files.writeString(folder.resolve("anomalies.yml"), "chance: 0%");
        Files.writeString(folder.resolve("pets.yml"), "incubator: {days: 0}");
        Files.writeString(folder.resolve("alliances.yml"), "max-members: " + Alliances.SIZE);
        Files.writeString(folder.resolve("economy.yml"), "money: own");
    }
}
