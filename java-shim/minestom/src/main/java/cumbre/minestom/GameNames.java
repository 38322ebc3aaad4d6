package cumbre.minestom;

import cumbre.protocol.Vocabulary;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.key.Keyed;
import net.minestom.server.MinecraftServer;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.instance.block.Block;
import net.minestom.server.item.Material;
import net.minestom.server.item.enchant.Enchantment;
import net.minestom.server.particle.Particle;
import net.minestom.server.potion.PotionEffect;
import net.minestom.server.registry.Registries;
import net.minestom.server.registry.RegistryKey;

/** The names of blocks, items, mobs, enchantments, potion effects and particles, as the engine writes them. */
final class GameNames {
    /** Players, armor stands and mannequins are alive too, but follow nothing. */
    private static final Set<Key> MOBS = EntityType.values().stream()
            .filter(type -> type.registry().defaultAttributes().containsKey(Attribute.FOLLOW_RANGE))
            .map(EntityType::key)
            .collect(Collectors.toUnmodifiableSet());

    private GameNames() {}

    static Vocabulary vocabulary(Registries registries) {
        return new Vocabulary(
                sorted(Block.values().stream()),
                sorted(Material.values().stream()),
                sorted(EntityType.values().stream().filter(GameNames::isMob)),
                sorted(registries.enchantment().keys().stream()),
                sorted(PotionEffect.values().stream()),
                sorted(Particle.values().stream().filter(Particle.Simple.class::isInstance)));
    }

    static String of(Keyed thing) {
        return thing.key().value();
    }

    static Block block(String name) {
        return Objects.requireNonNull(Block.fromKey(name), name);
    }

    static Material item(String name) {
        return Objects.requireNonNull(Material.fromKey(name), name);
    }

    static EntityType mob(String name) {
        return Objects.requireNonNull(EntityType.fromKey(name), name);
    }

    static RegistryKey<Enchantment> enchantment(String name) {
        return Objects.requireNonNull(MinecraftServer.getEnchantmentRegistry().getKey(Key.key(name)), name);
    }

    static PotionEffect potionEffect(String name) {
        return Objects.requireNonNull(PotionEffect.fromKey(name), name);
    }

    static Particle particle(String name) {
        return Objects.requireNonNull(Particle.fromKey(name), name);
    }

    static boolean isMob(EntityType type) {
        return MOBS.contains(type.key());
    }

    private static List<String> sorted(Stream<? extends Keyed> things) {
        return things.map(GameNames::of).sorted().toList();
    }
}
