package cumbre.paper;

import cumbre.common.Money;
import cumbre.protocol.Economy;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.ServicePriority;
import org.jspecify.annotations.Nullable;

/** Vault, if the server has it. The classes that name its types load only then. */
final class VaultHook {
    static final String VAULT = "Vault";

    private final Plugin plugin;
    private final Money money;
    private @Nullable EconomyOffer offer;

    VaultHook(Plugin plugin, Money money) {
        this.plugin = plugin;
        this.money = money;
    }

    /** Also before it is enabled, since its classes are all that is needed of it. */
    boolean isInstalled() {
        return plugin.getServer().getPluginManager().getPlugin(VAULT) != null;
    }

    /** While the choice is open, any other economy comes first. */
    void declare(Economy economy) {
        switch (economy) {
            case Economy.Undecided undecided -> offerAt(ServicePriority.Lowest);
            case Economy.Own own -> offerAt(ServicePriority.Highest);
            case Economy.Outside outside -> withdraw();
            case Economy.Absent absent -> withdraw();
        }
    }

    void withdraw() {
        if (offer != null) {
            offer.withdraw();
        }
    }

    @Nullable
    String otherEconomyName() {
        return isInstalled() ? new OtherEconomy(plugin).name() : null;
    }

    private void offerAt(ServicePriority priority) {
        if (isInstalled()) {
            if (offer == null) {
                offer = new EconomyOffer(plugin, money);
            }
            offer.makeAt(priority);
        }
    }
}
