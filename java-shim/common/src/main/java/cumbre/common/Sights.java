package cumbre.common;

import cumbre.protocol.Bar;
import cumbre.protocol.Bond;
import cumbre.protocol.ChatLine;
import cumbre.protocol.Effect;
import cumbre.protocol.Icon;
import cumbre.protocol.Item;
import cumbre.protocol.Sight;
import java.util.List;
import java.util.function.Consumer;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.event.ClickEvent;
import net.kyori.adventure.text.format.NamedTextColor;
import net.kyori.adventure.text.format.TextDecoration;

/** Draws the engine's messages, menus and items for one reader. */
record Sights(Placeholders placeholders, Avatar reader) {
    /** Returns what shows it to someone. */
    Consumer<Avatar> draw(Sight sight) {
        return switch (sight) {
            case Sight.Chat chat -> {
                List<Component> lines = chat.lines.stream().map(this::line).toList();
                yield to -> lines.forEach(to::chat);
            }
            case Sight.ActionBar bar -> {
                Component text = text(bar.text);
                yield to -> to.actionBar(text);
            }
            case Sight.Title both -> {
                Component title = text(both.title);
                Component subtitle = text(both.subtitle);
                yield to -> to.title(title, subtitle);
            }
        };
    }

    void show(Effect.Menu menu) {
        var icons = menu.icons.stream().map(this::icon).toList();
        reader.showMenu(new Menu(menu.menu, text(menu.title), Byte.toUnsignedInt(menu.rows), icons));
    }

    void show(Bar bar) {
        reader.showBossBar(text(bar.text), Math.clamp((float) Wire.number(bar.progress), 0, 1));
    }

    DrawnItem item(Item item) {
        var lore = item.lore.stream().map(this::itemText).toList();
        return new DrawnItem(
                item.material,
                item.name.map(this::itemText).orElse(null),
                lore,
                item.enchantments,
                item.unbreakable,
                item.model.orElse(null),
                item.tag.orElse(null),
                item.bond.map(this::bond).orElse(null));
    }

    DrawnBond bond(Bond bond) {
        return new DrawnBond(Wire.uuid(bond.owner), bond.prestige, itemText(bond.lore));
    }

    private Component line(ChatLine line) {
        var whole = Component.text().append(text(line.text));
        line.hover.ifPresent(hover -> whole.hoverEvent(text(hover)));
        line.click.ifPresent(command -> whole.clickEvent(ClickEvent.runCommand(command)));
        return whole.build();
    }

    private Menu.Icon icon(Icon icon) {
        var lore = icon.lore.stream().map(this::itemText).toList();
        return new Menu.Icon(Byte.toUnsignedInt(icon.slot), icon.item, itemText(icon.name), lore, icon.glint);
    }

    /** Clients draw an item's text in italics, and its lore in purple, unless they are told otherwise. */
    private Component itemText(String markup) {
        return text(markup)
                .decorationIfAbsent(TextDecoration.ITALIC, TextDecoration.State.FALSE)
                .colorIfAbsent(NamedTextColor.WHITE);
    }

    private Component text(String markup) {
        return placeholders.fill(markup, reader);
    }
}
