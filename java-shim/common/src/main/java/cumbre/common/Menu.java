package cumbre.common;

import java.util.List;
import net.kyori.adventure.text.Component;

/** A chest menu, with its text rendered for the player who sees it. Clicks on it quote its {@code ticket}. */
public record Menu(long ticket, Component title, int rows, List<Icon> icons) {
    public record Icon(int slot, String item, Component name, List<Component> lore, boolean glint) {}
}
