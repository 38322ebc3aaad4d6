package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.stream.Stream;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.RegisteredListener;

/** A plugin's handlers for one kind of event, which are called in their order and with nothing in between. */
final class Handlers {
    private static final MethodType TAKES_AN_EVENT = MethodType.methodType(void.class, Event.class);

    private final Handler[] handlers;

    private record Handler(MethodHandle method, EventPriority priority, boolean skipsCancelled) {}

    Handlers(Plugin plugin, Event sample) {
        handlers = Stream.of(sample.getHandlers().getRegisteredListeners())
                .filter(registered -> registered.getPlugin().equals(plugin))
                .map(RegisteredListener::getListener)
                .distinct()
                .flatMap(listener -> Stream.of(listener.getClass().getDeclaredMethods())
                        .filter(method -> method.isAnnotationPresent(EventHandler.class)
                                && method.getParameterTypes()[0].isInstance(sample))
                        .map(method -> bind(listener, method)))
                .sorted(Comparator.comparing(Handler::priority))
                .toArray(Handler[]::new);
        assertThat(handlers).as("the handlers of " + sample.getEventName()).isNotEmpty();
    }

    void call(Event event) {
        Cancellable outcome = event instanceof Cancellable cancellable ? cancellable : null;
        try {
            for (Handler handler : handlers) {
                if (!handler.skipsCancelled() || outcome == null || !outcome.isCancelled()) {
                    handler.method().invokeExact(event);
                }
            }
        } catch (Throwable failure) {
            throw new AssertionError(failure);
        }
    }

    private static Handler bind(Listener listener, Method method) {
        try {
            method.setAccessible(true);
            MethodHandle bound = MethodHandles.lookup().unreflect(method).bindTo(listener);
            EventHandler settings = method.getAnnotation(EventHandler.class);
            return new Handler(bound.asType(TAKES_AN_EVENT), settings.priority(), settings.ignoreCancelled());
        } catch (IllegalAccessException refused) {
            throw new AssertionError(refused);
        }
    }
}
