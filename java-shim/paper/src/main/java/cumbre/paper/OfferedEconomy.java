package cumbre.paper;

import cumbre.common.Money;
import java.util.function.BooleanSupplier;
import net.milkbowl.vault.economy.EconomyResponse;
import net.milkbowl.vault.economy.EconomyResponse.ResponseType;
import org.bukkit.plugin.Plugin;

/**
 * Cumbre's money as Vault's economy. Other plugins call on any thread, and keep it after it has been withdrawn. It is
 * public for those that call by reflection.
 */
public final class OfferedEconomy extends EconomyWithoutBanks {
    /** What the engine's amounts are exact to. */
    private static final int DECIMALS = 4;

    private final Plugin plugin;
    private final Money money;
    private final BooleanSupplier offered;

    OfferedEconomy(Plugin plugin, Money money, BooleanSupplier offered) {
        this.plugin = plugin;
        this.money = money;
        this.offered = offered;
    }

    @Override
    public boolean isEnabled() {
        return offered.getAsBoolean();
    }

    @Override
    public String getName() {
        return plugin.getName();
    }

    @Override
    public int fractionalDigits() {
        return DECIMALS;
    }

    @Override
    public String format(double amount) {
        return money.format(amount);
    }

    @Override
    public String currencyNamePlural() {
        return money.name();
    }

    @Override
    public String currencyNameSingular() {
        return money.name();
    }

    @Override
    public boolean hasAccount(String account) {
        return money.balance(account).refusal() == null;
    }

    /** There is nothing to create: a deposit waits for whoever joins under that name or UUID. */
    @Override
    public boolean createPlayerAccount(String account) {
        return hasAccount(account);
    }

    @Override
    public double getBalance(String account) {
        return money.balance(account).balance();
    }

    @Override
    public boolean has(String account, double amount) {
        return getBalance(account) >= amount;
    }

    @Override
    public EconomyResponse withdrawPlayer(String account, double amount) {
        return response(amount, money.withdraw(account, amount));
    }

    @Override
    public EconomyResponse depositPlayer(String account, double amount) {
        return response(amount, money.deposit(account, amount));
    }

    private static EconomyResponse response(double amount, Money.Funds funds) {
        return funds.refusal() == null
                ? new EconomyResponse(amount, funds.balance(), ResponseType.SUCCESS, null)
                : new EconomyResponse(0, funds.balance(), ResponseType.FAILURE, funds.refusal());
    }
}
