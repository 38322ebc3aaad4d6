package cumbre.papercheck;

import com.google.common.reflect.Reflection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import net.milkbowl.vault.economy.Economy;
import net.milkbowl.vault.economy.EconomyResponse;
import net.milkbowl.vault.economy.EconomyResponse.ResponseType;
import org.bukkit.OfflinePlayer;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.ServicePriority;

/** Another plugin's economy, which goes by UUID and allows no debt. Any call that Cumbre should not make fails. */
final class Treasury {
    static final String NAME = "Treasury";

    enum Mood {
        WILLING,
        REFUSING,
        THROWING
    }

    /** Each payment that was asked for, with withdrawals negative. */
    final List<Double> requests = new ArrayList<>();

    Mood mood = Mood.WILLING;
    Runnable duringPayment = () -> {};

    private final Map<UUID, Double> balances = new HashMap<>();

    final Economy provider =
            Reflection.newProxy(Economy.class, (proxy, method, arguments) -> switch (method.getName()) {
                case "getName", "toString" -> NAME;
                case "isEnabled" -> true;
                case "getBalance" -> balance((OfflinePlayer) arguments[0]);
                case "depositPlayer" -> pay((OfflinePlayer) arguments[0], (double) arguments[1]);
                case "withdrawPlayer" -> pay((OfflinePlayer) arguments[0], -(double) arguments[1]);
                default -> throw new AssertionError("Unexpected: " + method);
            });

    void register(Plugin owner) {
        owner.getServer().getServicesManager().register(Economy.class, provider, owner, ServicePriority.Normal);
    }

    double balance(OfflinePlayer player) {
        return balances.getOrDefault(player.getUniqueId(), 0.0);
    }

    void set(OfflinePlayer player, double balance) {
        balances.put(player.getUniqueId(), balance);
    }

    private EconomyResponse pay(OfflinePlayer player, double amount) {
        requests.add(amount);
        duringPayment.run();
        if (mood == Mood.THROWING) {
            throw new IllegalStateException("the treasury is on fire");
        }
        if (mood == Mood.REFUSING || balance(player) + amount < 0) {
            return new EconomyResponse(0, balance(player), ResponseType.FAILURE, "Closed");
        }
        set(player, balance(player) + amount);
        return new EconomyResponse(Math.abs(amount), balance(player), ResponseType.SUCCESS, null);
    }
}
