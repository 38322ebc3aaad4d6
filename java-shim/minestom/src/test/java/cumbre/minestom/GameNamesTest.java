package cumbre.minestom;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import net.minestom.server.registry.Registries;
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
    void mobsAreTheLivingThingsThatCanBeHunted() {
        assertThat(GameNames.vocabulary(Registries.vanilla()).mobs)
                .contains("zombie", "cow", "slime", "ghast", "ender_dragon")
                .doesNotContain("player", "armor_stand", "arrow", "item");
    }
}
