package cumbre.papercheck;

import java.lang.invoke.MethodHandles;
import me.clip.placeholderapi.PlaceholderHook;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.description.modifier.Visibility;
import net.bytebuddy.dynamic.ClassFileLocator;
import net.bytebuddy.pool.TypePool;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.LauncherSessionListener;

/**
 * MockBukkit subclasses the main class of a plugin that is on the class path, and PlaceholderAPI's is final. This loads
 * it without that modifier, before the search for tests would load it as it is.
 */
public final class SubclassablePlaceholderApi implements LauncherSessionListener {
    private static final String MAIN = "me.clip.placeholderapi.PlaceholderAPIPlugin";

    @Override
    public void launcherSessionOpened(LauncherSession session) {
        var classes = ClassFileLocator.ForClassLoader.of(getClass().getClassLoader());
        byte[] opened = new ByteBuddy()
                .redefine(TypePool.Default.of(classes).describe(MAIN).resolve(), classes)
                .modifiers(Visibility.PUBLIC)
                .make()
                .getBytes();
        try {
            MethodHandles.privateLookupIn(PlaceholderHook.class, MethodHandles.lookup())
                    .defineClass(opened);
        } catch (IllegalAccessException refused) {
            throw new IllegalStateException(refused);
        }
    }
}
