package cumbre.papercheck;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.md_5.bungee.api.chat.BaseComponent;
import net.md_5.bungee.api.chat.ClickEvent;
import net.md_5.bungee.api.chat.HoverEvent;
import net.md_5.bungee.api.chat.hover.content.Text;

/** A line of chat as the server's own chat library understood it. A missing hover or click is empty. */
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

    static String join(List<Line> lines) {
        return lines.stream().map(Line::text).collect(Collectors.joining("\n"));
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
