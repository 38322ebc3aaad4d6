package cumbre.paper.paperonly;

import cumbre.common.Texts;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.TextComponent;
import net.kyori.adventure.text.event.ClickEvent;
import net.kyori.adventure.text.event.HoverEvent;
import net.kyori.adventure.text.format.Style;

/**
 * Copies text into the server's own Adventure, which Paper encodes off the game's threads. The way that Spigot has writes
 * JSON twice and reads it twice. The plugin's Adventure is relocated, so it can reach the server's only by reflection.
 */
final class ServerTexts {
    /** A gradient has a style for each letter. */
    static final int MOST_STYLES = 2048;

    private static final char DELETE = 0x7f;

    private final MethodHandle fromJson;
    private final MethodHandle styleOf;
    private final MethodHandle text;
    private final MethodHandle withChildren;
    private final MethodHandle withHover;
    private final MethodHandle sendMessage;
    private final MethodHandle sendActionBar;
    private final Map<Style, Object> styles = new ConcurrentHashMap<>();

    /** {@code component} is the server's {@code Component}. */
    ServerTexts(Class<?> component) throws ReflectiveOperationException {
        Class<?> style = beside(component, "text.format.Style");
        Class<?> audience = beside(component, "audience.Audience");
        Class<?> serializer = beside(component, "text.serializer.gson.GsonComponentSerializer");
        fromJson = method(serializer, "deserialize", Object.class)
                .bindTo(serializer.getMethod("gson").invoke(null));
        styleOf = method(component, "style");
        text = method(component, "text", String.class, style);
        withChildren = method(component, "children", List.class);
        withHover = method(component, "hoverEvent", beside(component, "text.event.HoverEventSource"));
        sendMessage = method(audience, "sendMessage", component);
        sendActionBar = method(audience, "sendActionBar", component);
    }

    /** The server would find fault with a link or a command only while it encodes the packet, and disconnect the reader. */
    static boolean canCopy(Component part) {
        HoverEvent<?> hover = part.hoverEvent();
        ClickEvent<?> click = part.clickEvent();
        if (!(part instanceof TextComponent)
                || (hover != null && !(hover.value() instanceof Component shown && canCopy(shown)))
                || (click != null && !isTypable(click))) {
            return false;
        }
        for (Component child : part.children()) {
            if (!canCopy(child)) {
                return false;
            }
        }
        return true;
    }

    void chat(Object reader, Component line) {
        send(sendMessage, reader, line);
    }

    void actionBar(Object reader, Component line) {
        send(sendActionBar, reader, line);
    }

    private void send(MethodHandle way, Object reader, Component line) {
        try {
            Object unused = way.invokeExact(reader, copy(line));
        } catch (RuntimeException | Error unchecked) {
            throw unchecked;
        } catch (Throwable undeclared) {
            throw new IllegalStateException(undeclared);
        }
    }

    private Object copy(Component part) throws Throwable {
        HoverEvent<?> hover = part.hoverEvent();
        Object style = copy(hover == null ? part.style() : part.style().hoverEvent(null));
        Object copy = text.invokeExact((Object) ((TextComponent) part).content(), style);
        if (hover != null) {
            copy = withHover.invokeExact(copy, copy((Component) hover.value()));
        }
        if (part.children().isEmpty()) {
            return copy;
        }
        var children = new ArrayList<>(part.children().size());
        for (Component child : part.children()) {
            children.add(copy(child));
        }
        return withChildren.invokeExact(copy, (Object) children);
    }

    private Object copy(Style style) throws Throwable {
        Object copy = styles.get(style);
        if (copy == null) {
            if (styles.size() >= MOST_STYLES) {
                styles.clear();
            }
            copy = styleOf.invokeExact(fromJson.invokeExact((Object) Texts.json(Component.text("", style))));
            styles.put(style, copy);
        }
        return copy;
    }

    private static boolean isTypable(ClickEvent<?> click) {
        return click.action().equals(ClickEvent.Action.RUN_COMMAND)
                && click.payload() instanceof ClickEvent.Payload.Text command
                && command.value().chars().allMatch(letter -> letter >= ' ' && letter != DELETE && letter != '§');
    }

    /** A name that is written out in full would be relocated too. */
    private static Class<?> beside(Class<?> component, String name) throws ClassNotFoundException {
        return Class.forName(component.getName().replace("text.Component", name), true, component.getClassLoader());
    }

    /** It takes and returns {@code Object}s. */
    private static MethodHandle method(Class<?> owner, String name, Class<?>... parameters)
            throws ReflectiveOperationException {
        MethodHandle found = MethodHandles.publicLookup().unreflect(owner.getMethod(name, parameters));
        return found.asType(MethodType.genericMethodType(found.type().parameterCount()));
    }
}
