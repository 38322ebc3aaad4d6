package cumbre.minestom;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import net.minestom.server.registry.Registries;
import net.minestom.server.sound.SoundEvent;
import org.junit.jupiter.api.Test;

class GameNamesTest {
    @Test
    void theBundledVocabularyIsThatOfTheRegistries() throws IOException {
        for (var file : VocabularyFiles.expected().entrySet()) {
            assertThat(Files.readAllLines(file.getKey()))
                    .as("%s, which the Gradle task :minestom:writeVocabulary rewrites", file.getKey())
                    .isEqualTo(file.getValue());
        }
    }

    @Test
    void theDragonsDefaultSoundsAreTheGames() throws IOException {
        Path pets = Path.of(System.getProperty("cumbre.config"), "pets.yml");
        var sounds = Pattern.compile("sound: ([a-z_.]+)")
                .matcher(Files.readString(pets))
                .results();

        assertThat(sounds.map(found -> found.group(1)))
                .isNotEmpty()
                .allMatch(sound -> SoundEvent.fromKey(sound) != null);
    }

    @Test
    void mobsAreTheLivingThingsThatCanBeHunted() {
        assertThat(GameNames.vocabulary(Registries.vanilla()).mobs)
                .contains("zombie", "cow", "slime", "ghast", "ender_dragon")
                .doesNotContain("player", "armor_stand", "arrow", "item");
    }
}
