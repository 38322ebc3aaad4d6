package cumbre.papercheck;

import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.WeakHashMap;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.implementation.InvocationHandlerAdapter;
import net.bytebuddy.matcher.ElementMatchers;
import org.bukkit.attribute.Attribute;
import org.bukkit.damage.DamageSource;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.attribute.AttributeInstanceMock;
import org.mockbukkit.mockbukkit.entity.EntityMock;
import org.mockbukkit.mockbukkit.entity.LivingEntityMock;

/** MockBukkit's entities, with the setters that it lacks. They record what they were given. */
final class Understudies {
    private static final Map<Class<?>, Class<? extends EntityMock>> CLASSES = new HashMap<>();
    private static final Map<Object, Map<String, Object>> SETTINGS = new WeakHashMap<>();

    private Understudies() {}

    static EntityMock create(ServerMock server, Class<? extends Entity> kind) {
        try {
            EntityMock entity = CLASSES.computeIfAbsent(kind, Understudies::subclass)
                    .getConstructor(ServerMock.class, UUID.class)
                    .newInstance(server, UUID.randomUUID());
            if (entity instanceof LivingEntity mob) {
                attributesOf(mob).put(Attribute.SCALE, new ModifiableAttribute(Attribute.SCALE, 1));
            }
            return entity;
        } catch (ReflectiveOperationException failure) {
            throw new AssertionError(failure);
        }
    }

    /** By the name of the setter. */
    static Map<String, Object> settings(Entity entity) {
        return SETTINGS.computeIfAbsent(entity, unset -> new HashMap<>());
    }

    /** MockBukkit refuses to register an attribute whose default it does not know. */
    @SuppressWarnings("unchecked")
    private static Map<Attribute, AttributeInstanceMock> attributesOf(LivingEntity mob)
            throws ReflectiveOperationException {
        var attributes = LivingEntityMock.class.getDeclaredField("attributes");
        attributes.setAccessible(true);
        return (Map<Attribute, AttributeInstanceMock>) attributes.get(mob);
    }

    private static Class<? extends EntityMock> subclass(Class<?> kind) {
        try {
            return new ByteBuddy()
                    .subclass(Class.forName(EntityMock.class.getPackageName() + "." + kind.getSimpleName() + "Mock")
                            .asSubclass(EntityMock.class))
                    .method(ElementMatchers.namedOneOf(
                            "setRemoveWhenFarAway", "setCanPickupItems", "setVisibleByDefault", "setLastDamage"))
                    .intercept(InvocationHandlerAdapter.of((entity, setter, arguments) ->
                            settings((Entity) entity).put(setter.getName(), arguments[0])))
                    .method(ElementMatchers.named("getLastDamage"))
                    .intercept(InvocationHandlerAdapter.of((entity, getter, arguments) ->
                            settings((Entity) entity).getOrDefault("setLastDamage", 0.0)))
                    .method(ElementMatchers.named("damage")
                            .and(ElementMatchers.takesArguments(double.class, DamageSource.class)))
                    .intercept(InvocationHandlerAdapter.of((entity, damage, arguments) -> {
                        Blows.deal((LivingEntity) entity, (double) arguments[0], (DamageSource) arguments[1]);
                        return null;
                    }))
                    .make()
                    .load(Understudies.class.getClassLoader())
                    .getLoaded();
        } catch (ClassNotFoundException unmocked) {
            throw new AssertionError(unmocked);
        }
    }
}
