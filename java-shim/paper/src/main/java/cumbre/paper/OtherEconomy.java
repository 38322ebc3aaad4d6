package cumbre.paper;

import cumbre.common.OutsideEconomy;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.UUID;
import net.milkbowl.vault.economy.Economy;
import org.bukkit.OfflinePlayer;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.RegisteredServiceProvider;
import org.jspecify.annotations.Nullable;

/** The economy that another plugin offers through Vault. It is looked up at each use, since it can come and go. */
record OtherEconomy(Plugin plugin) implements OutsideEconomy {
    /** One that is not working has a name too: it is still where players' money is. */
    @Nullable
    String name() {
        return registered().map(Economy::getName).orElse(null);
    }

    @Override
    public OptionalDouble balance(UUID player) {
        return working().stream()
                .mapToDouble(economy -> economy.getBalance(holder(player)))
                .findFirst();
    }

    @Override
    public boolean deposit(UUID player, double amount) {
        return working()
                .map(economy -> economy.depositPlayer(holder(player), amount).transactionSuccess())
                .orElse(false);
    }

    @Override
    public boolean withdraw(UUID player, double amount) {
        return working()
                .map(economy -> economy.withdrawPlayer(holder(player), amount).transactionSuccess())
                .orElse(false);
    }

    private Optional<Economy> working() {
        return registered().filter(Economy::isEnabled);
    }

    /** The server lists them from the highest priority down. */
    private Optional<Economy> registered() {
        return plugin.getServer().getServicesManager().getRegistrations(Economy.class).stream()
                .filter(registration -> !registration.getPlugin().equals(plugin))
                .map(RegisteredServiceProvider::getProvider)
                .findFirst();
    }

    private OfflinePlayer holder(UUID player) {
        return plugin.getServer().getOfflinePlayer(player);
    }
}
