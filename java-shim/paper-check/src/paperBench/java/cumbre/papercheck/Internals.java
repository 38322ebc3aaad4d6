package cumbre.papercheck;

import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import java.lang.reflect.Method;

/** Reaches the parts of the plugin that it shows to nobody. */
final class Internals {
    private Internals() {}

    static Object get(Object owner, String name) {
        try {
            return field(owner, name).get(owner);
        } catch (ReflectiveOperationException missing) {
            throw new AssertionError(missing);
        }
    }

    static void set(Object owner, String name, Object value) {
        try {
            field(owner, name).set(owner, value);
        } catch (ReflectiveOperationException missing) {
            throw new AssertionError(missing);
        }
    }

    static Runnable method(Object owner, String name) throws ReflectiveOperationException {
        Method method = owner.getClass().getDeclaredMethod(name);
        method.setAccessible(true);
        return MethodHandleProxies.asInterfaceInstance(
                Runnable.class, MethodHandles.lookup().unreflect(method).bindTo(owner));
    }

    private static Field field(Object owner, String name) throws NoSuchFieldException {
        Field field = owner.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }
}
