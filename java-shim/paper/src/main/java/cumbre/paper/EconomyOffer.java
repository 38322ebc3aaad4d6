package cumbre.paper;

import cumbre.common.Money;
import net.milkbowl.vault.economy.Economy;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.ServicePriority;
import org.jspecify.annotations.Nullable;

/** Cumbre's place among the server's economies. The provider is always the same object, since shops keep it. */
final class EconomyOffer {
    private final Plugin plugin;
    private final Economy provider;
    private volatile @Nullable ServicePriority current;

    EconomyOffer(Plugin plugin, Money money) {
        this.plugin = plugin;
        this.provider = new OfferedEconomy(plugin, money, () -> current != null);
    }

    /** Other plugins hear of each registration, so only a change is made. */
    void makeAt(ServicePriority priority) {
        if (priority != current) {
            withdraw();
            current = priority;
            plugin.getServer().getServicesManager().register(Economy.class, provider, plugin, priority);
        }
    }

    void withdraw() {
        if (current != null) {
            current = null;
            plugin.getServer().getServicesManager().unregister(Economy.class, provider);
        }
    }
}
