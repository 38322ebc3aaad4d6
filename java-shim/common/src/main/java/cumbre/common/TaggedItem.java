package cumbre.common;

import java.util.List;
import net.kyori.adventure.text.Component;

/** An item that means something to the engine, with its text rendered. The host stores {@code tag} as it is. */
public record TaggedItem(String material, Component name, List<Component> lore, String tag) {}
