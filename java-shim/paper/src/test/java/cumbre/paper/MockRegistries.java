package cumbre.paper;

import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.mockStatic;
import static org.mockito.Mockito.withSettings;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bukkit.Keyed;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.Particle;
import org.bukkit.Registry;
import org.bukkit.entity.EntityType;
import org.mockito.Answers;
import org.mockito.MockedStatic;
import org.mockito.stubbing.Answer;

/** Fills the declarations' empty enums with the game's blocks, items, mobs and particles, for the thread that made it. */
final class MockRegistries implements AutoCloseable {
    private final Map<String, Material> materials = new HashMap<>();
    private final MockedStatic<Material> materialClass = mockStatic(Material.class);
    private final MockedStatic<EntityType> entityTypeClass = mockStatic(EntityType.class);
    private final MockedStatic<Particle> particleClass = mockStatic(Particle.class);

    MockRegistries() throws IOException {
        Set<String> blocks = names("blocks");
        Set<String> items = names("items");
        List<String> all =
                Stream.concat(blocks.stream(), items.stream()).distinct().toList();
        var values = new Material[all.size()];
        for (int ordinal = 0; ordinal < values.length; ordinal++) {
            String name = all.get(ordinal);
            values[ordinal] = constant(
                    Material.class,
                    name,
                    Map.of("ordinal", ordinal, "isBlock", blocks.contains(name), "isItem", items.contains(name)));
            materials.put(name, values[ordinal]);
        }
        EntityType[] mobs = names("mobs").stream()
                .map(name -> constant(EntityType.class, name, Map.of("isAlive", true)))
                .toArray(EntityType[]::new);
        Particle[] particles = names("particles").stream()
                .map(name -> constant(Particle.class, name, Map.of("getDataType", Void.class)))
                .toArray(Particle[]::new);
        particleClass.when(Particle::values).thenReturn(particles);
        materialClass.when(Material::values).thenReturn(values);
        entityTypeClass.when(EntityType::values).thenReturn(mobs);
    }

    static <T extends Keyed> Registry<T> registry(Class<T> type, String kind) throws IOException {
        var entries = new ArrayList<T>();
        for (String name : names(kind)) {
            NamespacedKey key = mock(NamespacedKey.class, "minecraft:" + name);
            entries.add(mock(type, call -> key));
        }
        return entries::iterator;
    }

    Material material(String name) {
        return materials.get(name);
    }

    @Override
    public void close() {
        materialClass.close();
        entityTypeClass.close();
        particleClass.close();
    }

    /** One answer for all methods, since stubbing them one by one takes seconds for this many constants. */
    private static <T extends Enum<T>> T constant(Class<T> type, String name, Map<String, Object> results) {
        Answer<Object> answer = call -> switch (call.getMethod().getName()) {
            case "name" -> name.toUpperCase(Locale.ROOT);
            case String method when results.containsKey(method) -> results.get(method);
            default -> Answers.RETURNS_MOCKS.answer(call);
        };
        return mock(type, withSettings().stubOnly().defaultAnswer(answer));
    }

    private static Set<String> names(String kind) throws IOException {
        try (InputStream list = MockRegistries.class.getResourceAsStream("/vocabulary/" + kind + ".txt")) {
            return new String(list.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .collect(Collectors.toSet());
        }
    }
}
