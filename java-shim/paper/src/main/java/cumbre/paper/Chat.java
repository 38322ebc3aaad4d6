package cumbre.paper;

import net.kyori.adventure.text.Component;
import org.bukkit.entity.Player;

/** How text with hovers and clicks reaches a player. */
public interface Chat {
    void line(Player reader, Component text);

    void actionBar(Player reader, Component text);
}
