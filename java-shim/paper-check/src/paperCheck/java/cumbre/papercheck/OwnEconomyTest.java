package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import net.milkbowl.vault.economy.Economy;
import net.milkbowl.vault.economy.EconomyResponse;
import net.milkbowl.vault.economy.EconomyResponse.ResponseType;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mockbukkit.mockbukkit.MockBukkit;

/** Cumbre as the economy that a shop finds in Vault. */
class OwnEconomyTest extends InGame {
    private Economy economy;

    @Override
    void installOtherPlugins() {
        MockBukkit.createMockPlugin("Vault");
    }

    @BeforeEach
    void findTheEconomy() {
        economy = server.getServicesManager().load(Economy.class);
        give(ana, "money", 100);
    }

    @Test
    void aPaymentShowsAtOnceAndOutlastsARestart() {
        assertThat(value(ana, "balance_money")).isEqualTo("100");

        EconomyResponse paid = economy.withdrawPlayer(ana, 30.25);

        assertThat(List.of(paid.type, paid.amount, paid.balance)).containsExactly(ResponseType.SUCCESS, 30.25, 69.75);
        assertThat(value(ana, "balance_money")).isEqualTo("69.75");
        restart();
        assertThat(value(ana, "balance_money")).isEqualTo("69.75");
    }

    @Test
    void everyOverloadReachesTheSameAccount() {
        economy.depositPlayer(ana, 1);
        economy.depositPlayer(ana, "nether", 2);
        economy.depositPlayer("ana", 4);
        economy.depositPlayer("ANA", "nether", 8);
        economy.withdrawPlayer(ana, 0.1);
        economy.withdrawPlayer(ana, "nether", 0.2);
        economy.withdrawPlayer("Ana", 0.4);
        economy.withdrawPlayer("Ana", "nether", 0.8);

        assertThat(List.of(
                        economy.getBalance(ana),
                        economy.getBalance(ana, "nether"),
                        economy.getBalance("Ana"),
                        economy.getBalance("Ana", "nether")))
                .containsOnly(113.5);
        assertThat(List.of(
                        economy.has(ana, 113.5),
                        economy.has(ana, "nether", 1),
                        economy.has("Ana", 1),
                        economy.has("Ana", "nether", 1),
                        economy.hasAccount(ana),
                        economy.hasAccount(ana, "nether"),
                        economy.hasAccount("Ana"),
                        economy.hasAccount("Ana", "nether")))
                .containsOnly(true);
        assertThat(economy.has(ana, 113.5001)).isFalse();
    }

    @Test
    void itDescribesItselfAndHasNoBanks() {
        assertThat(economy.format(1_500_000)).isEqualTo("$1.5M");
        assertThat(economy.currencyNamePlural()).isEqualTo("money");
        assertThat(economy.hasBankSupport()).isFalse();
        assertThat(economy.bankDeposit("town", 1).type).isEqualTo(ResponseType.NOT_IMPLEMENTED);
    }

    @Test
    void anOverdraftIsRefused() {
        assertRefused(economy.withdrawPlayer(ana, 100.0001));
        assertThat(economy.getBalance(ana)).isEqualTo(100);
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY})
    void whatIsNotAnAmountIsRefused(double amount) {
        assertRefused(economy.depositPlayer(ana, amount));
        assertRefused(economy.withdrawPlayer(ana, amount));
        assertThat(economy.getBalance(ana)).isEqualTo(100);
    }

    @Test
    void anOfflinePlayerCanBePaidButNotCharged() {
        ana.disconnect();
        restartWithNobody();

        eventually(() -> assertThat(economy.getBalance(ana)).isEqualTo(100));
        assertRefused(economy.withdrawPlayer(ana, 1));
        assertThat(economy.depositPlayer(ana, 5).transactionSuccess()).isTrue();
        assertThat(economy.depositPlayer("Ana", 2).transactionSuccess()).isTrue();

        ana.reconnect();
        eventually(() -> assertThat(value(ana, "balance_money")).isEqualTo("107"));
    }

    @Test
    void aStrangerHasNothingAndFindsADepositOnJoining() {
        assertThat(economy.getBalance("Bea")).isZero();
        assertRefused(economy.withdrawPlayer("Bea", 1));

        assertThat(economy.depositPlayer("Bea", 5).transactionSuccess()).isTrue();

        Client bea = join("Bea");
        eventually(() -> assertThat(value(bea, "balance_money")).isEqualTo("5"));
    }

    @Test
    void anAccountThatNoPlayerCouldHaveIsRefused() {
        assertThat(economy.createPlayerAccount("")).isFalse();
        assertRefused(economy.depositPlayer("", 5));
    }

    @Test
    void otherThreadsCannotSpendTheSameMoneyTwice() throws Exception {
        Callable<Boolean> purchase = () -> economy.withdrawPlayer(ana, 0.5).transactionSuccess();

        try (var threads = Executors.newFixedThreadPool(4)) {
            assertThat(threads.invokeAll(Collections.nCopies(300, purchase)))
                    .filteredOn(Future::resultNow)
                    .hasSize(200);
        }

        assertThat(value(ana, "balance_money")).isEqualTo("0");
    }

    @Test
    void aShopThatOutlivesCumbreIsRefused() {
        disable();

        assertThat(economy.isEnabled()).isFalse();
        assertRefused(economy.depositPlayer(ana, 1));
        assertRefused(economy.withdrawPlayer(ana, 1));
    }

    /** Leaves no profile in memory. */
    private void restartWithNobody() {
        disable();
        enable();
        economy = server.getServicesManager().load(Economy.class);
    }

    private static void assertRefused(EconomyResponse response) {
        assertThat(response.type).isEqualTo(ResponseType.FAILURE);
        assertThat(response.amount).isZero();
        assertThat(response.errorMessage).isNotBlank();
    }
}
