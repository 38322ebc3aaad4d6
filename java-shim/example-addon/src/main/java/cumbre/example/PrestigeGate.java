package cumbre.example;

import cumbre.api.Balances;
import cumbre.api.paper.event.PrestigeEvent;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;

/** Only a player who owns enough gems may prestige. They are not taken, since a later listener could still cancel. */
record PrestigeGate(Balances balances) implements Listener {
    private static final int GEMS_PER_PRESTIGE = 10;

    @EventHandler(ignoreCancelled = true)
    void onPrestige(PrestigeEvent event) {
        int needed = GEMS_PER_PRESTIGE * event.getTo();
        if (balances.balance(event.getPlayer().getUniqueId(), "gems").orElse(0) < needed) {
            event.setCancelled(true);
            event.getPlayer().sendMessage("You need to own " + needed + " gems for this prestige.");
        }
    }
}
