package cumbre.papercheck;

import com.google.common.collect.Streams;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.ComponentIteratorType;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import net.md_5.bungee.api.chat.BaseComponent;
import net.md_5.bungee.api.chat.ClickEvent;
import net.md_5.bungee.api.chat.HoverEvent;
import net.md_5.bungee.api.chat.hover.content.Text;

/** A line of chat as one of the server's own chat libraries understood it. A missing hover or click is empty. */
record Line(String text, String hover, String click) {
    static Line of(BaseComponent... parts) {
        List<BaseComponent> all = Stream.of(parts).flatMap(Line::withChildren).toList();
        String hover = all.stream()
                .map(BaseComponent::getHoverEvent)
                .filter(Objects::nonNull)
                .findFirst()
                .map(Line::shown)
                .orElse("");
        String click = all.stream()
                .map(BaseComponent::getClickEvent)
                .filter(Objects::nonNull)
                .findFirst()
                .map(ClickEvent::getValue)
                .orElse("");
        return new Line(BaseComponent.toPlainText(parts), hover, click);
    }

    static Line of(Component line) {
        var all =
                Streams.stream(line.iterable(ComponentIteratorType.DEPTH_FIRST)).toList();
        String hover = all.stream()
                .flatMap(part -> Stream.ofNullable(part.hoverEvent()))
                .findFirst()
                .map(event -> plain((Component) event.value()))
                .orElse("");
        String click = all.stream()
                .flatMap(part -> Stream.ofNullable(part.clickEvent()))
                .findFirst()
                .map(event -> event.value())
                .orElse("");
        return new Line(plain(line), hover, click);
    }

    static String join(List<Line> lines) {
        return lines.stream().map(Line::text).collect(Collectors.joining("\n"));
    }

    private static String plain(Component text) {
        return PlainTextComponentSerializer.plainText().serialize(text);
    }

    private static Stream<BaseComponent> withChildren(BaseComponent part) {
        Stream<BaseComponent> children = Stream.ofNullable(part.getExtra()).flatMap(List::stream);
        return Stream.concat(Stream.of(part), children.flatMap(Line::withChildren));
    }

    private static String shown(HoverEvent hover) {
        return switch (((Text) hover.getContents().getFirst()).getValue()) {
            case BaseComponent[] parts -> BaseComponent.toPlainText(parts);
            case BaseComponent part -> part.toPlainText();
            case Object text -> text.toString();
        };
    }
}
