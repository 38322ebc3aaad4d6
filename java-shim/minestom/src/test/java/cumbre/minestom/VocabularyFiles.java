package cumbre.minestom;

import cumbre.protocol.Vocabulary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import net.minestom.server.registry.Registries;

/** The lists that {@code cumbre check} reads when there is no server to ask. */
final class VocabularyFiles {
    private VocabularyFiles() {}

    static Map<Path, List<String>> expected() {
        Path folder = Path.of(System.getProperty("cumbre.vocabulary"));
        Vocabulary names = GameNames.vocabulary(Registries.vanilla());
        return Map.of(
                folder.resolve("blocks.txt"), names.blocks,
                folder.resolve("items.txt"), names.items,
                folder.resolve("mobs.txt"), names.mobs,
                folder.resolve("enchantments.txt"), names.enchantments,
                folder.resolve("potion-effects.txt"), names.potion_effects,
                folder.resolve("particles.txt"), names.particles);
    }

    static void main() throws IOException {
        for (var file : expected().entrySet()) {
            Files.writeString(file.getKey(), String.join("\n", file.getValue()) + "\n");
        }
    }
}
