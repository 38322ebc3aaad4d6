package cumbre.paper;

import cumbre.protocol.Vocabulary;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bukkit.Material;
import org.bukkit.entity.EntityType;

/** The engine's names for this server's blocks, items and mobs: their keys, without {@code minecraft:}. */
final class GameNames {
    private final Map<String, Material> materials = Arrays.stream(Material.values())
            .filter(material -> !material.isLegacy())
            .collect(Collectors.toUnmodifiableMap(GameNames::of, material -> material));

    static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    Vocabulary vocabulary() {
        return new Vocabulary(
                names(materials.values().stream().filter(Material::isBlock)),
                names(materials.values().stream().filter(Material::isItem)),
                names(Arrays.stream(EntityType.values()).filter(type -> type.isAlive() && type != EntityType.PLAYER)));
    }

    Material material(String name) {
        Material material = materials.get(name);
        if (material == null) {
            throw new IllegalArgumentException("This server has no block or item called " + name);
        }
        return material;
    }

    /** Empty for a name from another version of the game. */
    Optional<Material> find(String name) {
        return Optional.ofNullable(materials.get(name));
    }

    private static List<String> names(Stream<? extends Enum<?>> constants) {
        return constants.map(GameNames::of).sorted().toList();
    }
}
