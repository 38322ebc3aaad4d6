package cumbre.example;

import cumbre.api.Balances;
import cumbre.api.Contribution;
import cumbre.api.Cumbre;
import cumbre.api.Source;
import cumbre.api.Stat;
import cumbre.api.paper.Addon;
import cumbre.api.paper.Addons;
import java.util.Objects;
import org.bukkit.plugin.java.JavaPlugin;

/** An addon with a stat, a source, an enchant and a veto. It needs no {@code onDisable}: Cumbre takes them all back. */
public final class Prospector extends JavaPlugin {
    @Override
    public void onEnable() {
        Cumbre cumbre = service(Cumbre.class);
        Balances balances = service(Balances.class);
        Addon addon = service(Addons.class).of(this);

        Stat luck = addon.declareStat("luck", "Luck");
        Source goldRush = addon.source("Gold Rush");
        goldRush.setForAll(
                Contribution.bonus(luck, 0.5),
                Contribution.bonus(cumbre.stat("sell").orElseThrow(), 0.1));
        addon.registerEnchant(Windfall.ENCHANT, new Windfall(cumbre, balances, luck));
        getServer().getPluginManager().registerEvents(new PrestigeGate(balances), this);
    }

    private <T> T service(Class<T> kind) {
        return Objects.requireNonNull(getServer().getServicesManager().load(kind), "Cumbre is not running");
    }
}
