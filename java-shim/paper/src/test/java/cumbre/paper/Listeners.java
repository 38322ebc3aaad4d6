package cumbre.paper;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.junit.platform.commons.support.ReflectionSupport;

/** Calls the registered handlers of an event in the order of their priorities, as a server does. */
final class Listeners {
    private final List<Registration> registrations = new ArrayList<>();

    private record Registration(Listener listener, Method method, EventHandler settings) {}

    void register(Listener listener) {
        for (Method method : listener.getClass().getDeclaredMethods()) {
            EventHandler settings = method.getAnnotation(EventHandler.class);
            if (settings != null) {
                registrations.add(new Registration(listener, method, settings));
            }
        }
        registrations.sort(
                Comparator.comparing(registration -> registration.settings().priority()));
    }

    void call(Event event) {
        for (Registration next : registrations) {
            boolean ignored = next.settings().ignoreCancelled()
                    && event instanceof Cancellable cancellable
                    && cancellable.isCancelled();
            if (!ignored && next.method().getParameterTypes()[0].isInstance(event)) {
                ReflectionSupport.invokeMethod(next.method(), next.listener(), event);
            }
        }
    }
}
