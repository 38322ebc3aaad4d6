package cumbre.paper;

import cumbre.api.paper.event.AreaBreakEvent;
import cumbre.api.paper.event.CumbreEvent;
import cumbre.api.paper.event.PrestigeEvent;
import cumbre.api.paper.event.RankUpEvent;
import cumbre.api.paper.event.RebirthEvent;
import cumbre.api.paper.event.SaleEvent;
import cumbre.common.Engine;
import cumbre.protocol.Intent;
import cumbre.protocol.Vigil;
import java.math.BigDecimal;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.bukkit.Material;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.bukkit.event.HandlerList;
import org.jspecify.annotations.Nullable;

/** Fires the events that addons can cancel, and tells the engine which of them have a listener. */
final class Vetoes {
    private final Server server;
    private final Engine engine;
    private final Worlds worlds;
    private final GameNames names;
    private Vigil told = new Vigil(false, false, false, false, false);

    Vetoes(Server server, Engine engine, Worlds worlds, GameNames names) {
        this.server = server;
        this.engine = engine;
        this.worlds = worlds;
        this.names = names;
    }

    /** No event tells of a listener that comes or goes. */
    void tick() {
        boolean rankUp = isHeard(RankUpEvent.getHandlerList());
        boolean prestige = isHeard(PrestigeEvent.getHandlerList());
        boolean rebirth = isHeard(RebirthEvent.getHandlerList());
        boolean sale = isHeard(SaleEvent.getHandlerList());
        boolean areaBreak = isHeard(AreaBreakEvent.getHandlerList());
        if (rankUp != told.rank_up
                || prestige != told.prestige
                || rebirth != told.rebirth
                || sale != told.sale
                || areaBreak != told.area_break) {
            told = new Vigil(rankUp, prestige, rebirth, sale, areaBreak);
            engine.watching(told);
        }
    }

    boolean allows(UUID id, Intent intent) {
        Player player = server.getPlayer(id);
        CumbreEvent event = player == null ? null : event(player, intent);
        if (event == null) {
            return true;
        }
        server.getPluginManager().callEvent(event);
        return !event.isCancelled();
    }

    private @Nullable CumbreEvent event(Player player, Intent intent) {
        return switch (intent) {
            case Intent.RankUp rank -> new RankUpEvent(player, rank.from, rank.to);
            case Intent.Prestige prestige -> new PrestigeEvent(player, prestige.to);
            case Intent.Rebirth rebirth -> new RebirthEvent(player, rebirth.to);
            case Intent.Sale sale -> new SaleEvent(player, goods(sale), new BigDecimal(sale.worth));
            case Intent.AreaBreak blast -> {
                World world = worlds.find(blast.world);
                yield world == null ? null : new AreaBreakEvent(player, blast.enchant, world, Places.box(blast.area));
            }
        };
    }

    private Map<Material, Long> goods(Intent.Sale sale) {
        return sale.goods.stream()
                .collect(Collectors.toMap(goods -> names.material(goods.item), goods -> goods.count, Long::sum));
    }

    private static boolean isHeard(HandlerList handlers) {
        return handlers.getRegisteredListeners().length > 0;
    }
}
