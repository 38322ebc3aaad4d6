package net.milkbowl.vault.economy;

import java.util.List;
import org.bukkit.OfflinePlayer;

public interface Economy {
    boolean isEnabled();

    String getName();

    int fractionalDigits();

    String format(double amount);

    String currencyNamePlural();

    String currencyNameSingular();

    boolean hasAccount(String name);

    boolean hasAccount(OfflinePlayer player);

    boolean hasAccount(String name, String world);

    boolean hasAccount(OfflinePlayer player, String world);

    boolean createPlayerAccount(String name);

    boolean createPlayerAccount(OfflinePlayer player);

    boolean createPlayerAccount(String name, String world);

    boolean createPlayerAccount(OfflinePlayer player, String world);

    double getBalance(String name);

    double getBalance(OfflinePlayer player);

    double getBalance(String name, String world);

    double getBalance(OfflinePlayer player, String world);

    boolean has(String name, double amount);

    boolean has(OfflinePlayer player, double amount);

    boolean has(String name, String world, double amount);

    boolean has(OfflinePlayer player, String world, double amount);

    EconomyResponse withdrawPlayer(String name, double amount);

    EconomyResponse withdrawPlayer(OfflinePlayer player, double amount);

    EconomyResponse withdrawPlayer(String name, String world, double amount);

    EconomyResponse withdrawPlayer(OfflinePlayer player, String world, double amount);

    EconomyResponse depositPlayer(String name, double amount);

    EconomyResponse depositPlayer(OfflinePlayer player, double amount);

    EconomyResponse depositPlayer(String name, String world, double amount);

    EconomyResponse depositPlayer(OfflinePlayer player, String world, double amount);

    boolean hasBankSupport();

    List<String> getBanks();

    EconomyResponse deleteBank(String bank);

    EconomyResponse bankBalance(String bank);

    EconomyResponse bankHas(String bank, double amount);

    EconomyResponse bankWithdraw(String bank, double amount);

    EconomyResponse bankDeposit(String bank, double amount);

    EconomyResponse createBank(String bank, String name);

    EconomyResponse createBank(String bank, OfflinePlayer player);

    EconomyResponse isBankOwner(String bank, String name);

    EconomyResponse isBankOwner(String bank, OfflinePlayer player);

    EconomyResponse isBankMember(String bank, String name);

    EconomyResponse isBankMember(String bank, OfflinePlayer player);
}
