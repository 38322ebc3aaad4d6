package cumbre.paper;

import java.util.List;
import net.milkbowl.vault.economy.Economy;
import net.milkbowl.vault.economy.EconomyResponse;
import org.bukkit.OfflinePlayer;

/**
 * Brings Vault's overloads down to those that take one string, which is a player's name or their UUID. Vault's own
 * {@code AbstractEconomy} goes by name alone. All worlds share one balance, and there are no banks.
 */
abstract class EconomyWithoutBanks implements Economy {
    private static final EconomyResponse NO_BANKS =
            new EconomyResponse(0, 0, EconomyResponse.ResponseType.NOT_IMPLEMENTED, "Cumbre has no bank accounts");

    @Override
    public boolean hasAccount(OfflinePlayer player) {
        return hasAccount(account(player));
    }

    @Override
    public boolean hasAccount(String name, String world) {
        return hasAccount(name);
    }

    @Override
    public boolean hasAccount(OfflinePlayer player, String world) {
        return hasAccount(player);
    }

    @Override
    public boolean createPlayerAccount(OfflinePlayer player) {
        return createPlayerAccount(account(player));
    }

    @Override
    public boolean createPlayerAccount(String name, String world) {
        return createPlayerAccount(name);
    }

    @Override
    public boolean createPlayerAccount(OfflinePlayer player, String world) {
        return createPlayerAccount(player);
    }

    @Override
    public double getBalance(OfflinePlayer player) {
        return getBalance(account(player));
    }

    @Override
    public double getBalance(String name, String world) {
        return getBalance(name);
    }

    @Override
    public double getBalance(OfflinePlayer player, String world) {
        return getBalance(player);
    }

    @Override
    public boolean has(OfflinePlayer player, double amount) {
        return has(account(player), amount);
    }

    @Override
    public boolean has(String name, String world, double amount) {
        return has(name, amount);
    }

    @Override
    public boolean has(OfflinePlayer player, String world, double amount) {
        return has(player, amount);
    }

    @Override
    public EconomyResponse withdrawPlayer(OfflinePlayer player, double amount) {
        return withdrawPlayer(account(player), amount);
    }

    @Override
    public EconomyResponse withdrawPlayer(String name, String world, double amount) {
        return withdrawPlayer(name, amount);
    }

    @Override
    public EconomyResponse withdrawPlayer(OfflinePlayer player, String world, double amount) {
        return withdrawPlayer(player, amount);
    }

    @Override
    public EconomyResponse depositPlayer(OfflinePlayer player, double amount) {
        return depositPlayer(account(player), amount);
    }

    @Override
    public EconomyResponse depositPlayer(String name, String world, double amount) {
        return depositPlayer(name, amount);
    }

    @Override
    public EconomyResponse depositPlayer(OfflinePlayer player, String world, double amount) {
        return depositPlayer(player, amount);
    }

    @Override
    public boolean hasBankSupport() {
        return false;
    }

    @Override
    public List<String> getBanks() {
        return List.of();
    }

    @Override
    public EconomyResponse deleteBank(String bank) {
        return NO_BANKS;
    }

    @Override
    public EconomyResponse bankBalance(String bank) {
        return NO_BANKS;
    }

    @Override
    public EconomyResponse bankHas(String bank, double amount) {
        return NO_BANKS;
    }

    @Override
    public EconomyResponse bankWithdraw(String bank, double amount) {
        return NO_BANKS;
    }

    @Override
    public EconomyResponse bankDeposit(String bank, double amount) {
        return NO_BANKS;
    }

    @Override
    public EconomyResponse createBank(String bank, String name) {
        return NO_BANKS;
    }

    @Override
    public EconomyResponse createBank(String bank, OfflinePlayer player) {
        return NO_BANKS;
    }

    @Override
    public EconomyResponse isBankOwner(String bank, String name) {
        return NO_BANKS;
    }

    @Override
    public EconomyResponse isBankOwner(String bank, OfflinePlayer player) {
        return NO_BANKS;
    }

    @Override
    public EconomyResponse isBankMember(String bank, String name) {
        return NO_BANKS;
    }

    @Override
    public EconomyResponse isBankMember(String bank, OfflinePlayer player) {
        return NO_BANKS;
    }

    private static String account(OfflinePlayer player) {
        return player.getUniqueId().toString();
    }
}
