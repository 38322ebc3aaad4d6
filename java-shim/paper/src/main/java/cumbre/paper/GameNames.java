package cumbre.paper;

import cumbre.protocol.Vocabulary;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bukkit.Keyed;
import org.bukkit.Material;
import org.bukkit.Particle;
import org.bukkit.Registry;
import org.bukkit.Server;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.LivingEntity;
import org.bukkit.potion.PotionEffectType;
import org.jspecify.annotations.Nullable;

/** The engine's names for this server's blocks, items, mobs, enchantments, potion effects and particles: their keys, without {@code minecraft:}. */
final class GameNames {
    private final Map<String, Material> materials = Arrays.stream(Material.values())
            .filter(material -> !material.isLegacy())
            .collect(Collectors.toUnmodifiableMap(GameNames::of, material -> material));

    /** Those that need no data, which differ between versions. */
    private final Map<String, Particle> particles = Arrays.stream(Particle.values())
            .filter(particle -> particle.getDataType() == Void.class)
            .collect(Collectors.toUnmodifiableMap(GameNames::of, particle -> particle));

    private final Map<String, Enchantment> enchantments;
    private final Map<String, PotionEffectType> potionEffects;

    GameNames(Server server) {
        enchantments = byName(server.getRegistry(Enchantment.class));
        potionEffects = byName(server.getRegistry(PotionEffectType.class));
    }

    static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    Vocabulary vocabulary() {
        return new Vocabulary(
                names(materials.values().stream().filter(Material::isBlock)),
                names(materials.values().stream().filter(Material::isItem)),
                names(Arrays.stream(EntityType.values()).filter(type -> type.isAlive() && type != EntityType.PLAYER)),
                enchantments.keySet().stream().sorted().toList(),
                potionEffects.keySet().stream().sorted().toList(),
                particles.keySet().stream().sorted().toList());
    }

    Material material(String name) {
        return known(materials, "block or item", name);
    }

    Enchantment enchantment(String name) {
        return known(enchantments, "enchantment", name);
    }

    PotionEffectType potionEffect(String name) {
        return known(potionEffects, "potion effect", name);
    }

    Particle particle(String name) {
        return known(particles, "particle", name);
    }

    Class<? extends LivingEntity> mob(String name) {
        EntityType type = EntityType.valueOf(name.toUpperCase(Locale.ROOT));
        return Objects.requireNonNull(type.getEntityClass()).asSubclass(LivingEntity.class);
    }

    /** Empty for a name from another version of the game. */
    Optional<Material> find(String name) {
        return Optional.ofNullable(materials.get(name));
    }

    private static <T> T known(Map<String, T> all, String kind, String name) {
        T found = all.get(name);
        if (found == null) {
            throw new IllegalArgumentException("This server has no " + kind + " called " + name);
        }
        return found;
    }

    /** A data pack's entry keeps its namespace. */
    private static <T extends Keyed> Map<String, T> byName(@Nullable Registry<T> registry) {
        var byName = new HashMap<String, T>();
        for (T entry : Objects.requireNonNull(registry)) {
            byName.put(entry.getKey().toString().replaceFirst("^minecraft:", ""), entry);
        }
        return byName;
    }

    private static List<String> names(Stream<? extends Enum<?>> constants) {
        return constants.map(GameNames::of).sorted().toList();
    }
}
