package cumbre.minestom;

import java.util.function.Consumer;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventListener;
import net.minestom.server.event.EventNode;

/** An event node whose every listener runs through the meter, under the name of its event. */
record Listeners(EventNode<Event> node, Meter meter) {
    <E extends Event> void addListener(Class<E> type, Consumer<E> listener) {
        node.addListener(type, metered(type, listener));
    }

    <E extends Event> void addListenerEvenIfCancelled(Class<E> type, Consumer<E> listener) {
        node.addListener(EventListener.builder(type)
                .ignoreCancelled(false)
                .handler(metered(type, listener))
                .build());
    }

    private <E extends Event> Consumer<E> metered(Class<E> type, Consumer<E> listener) {
        String part = type.getSimpleName();
        return event -> meter.run(part, () -> listener.accept(event));
    }
}
