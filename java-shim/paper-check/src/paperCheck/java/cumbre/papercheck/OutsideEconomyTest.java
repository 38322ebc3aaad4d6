package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import cumbre.papercheck.Treasury.Mood;
import java.util.ArrayList;
import java.util.logging.Level;
import net.milkbowl.vault.economy.Economy;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mockbukkit.mockbukkit.MockBukkit;

/** Cumbre on a server whose money is another plugin's. */
class OutsideEconomyTest extends InGame {
    private static final double MERCHANT_PRICE = 250;

    private final Treasury treasury = new Treasury();

    @Override
    void installOtherPlugins() {
        MockBukkit.createMockPlugin("Vault");
        treasury.register(neighbour);
    }

    @BeforeEach
    void awaitTheChoice() {
        eventually(() -> assertThat(console("cumbre status")).contains(Treasury.NAME));
    }

    @Test
    void balancesAreTheOtherPlugins() {
        treasury.set(ana, 70);
        assertThat(ana.ask("balance")).contains("$70");

        treasury.set(ana, 12.5);
        eventually(() -> assertThat(value(ana, "balance_money")).isEqualTo("12.5"));
    }

    @Test
    void earningsAreDepositedTogether() {
        double earned = mineFiveBlocks();

        eventually(() -> assertThat(treasury.balance(ana)).isEqualTo(earned));
        assertThat(treasury.requests).hasSizeLessThan(5);
        assertThat(balance(ana, "money").doubleValue()).isEqualTo(earned);
    }

    @Test
    void aPurchaseIsWithdrawnBeforeItIsGranted() {
        var levelsAtWithdrawal = new ArrayList<String>();
        treasury.duringPayment = () -> levelsAtWithdrawal.add(merchantLevel());

        buyMerchant();

        eventually(() -> assertThat(merchantLevel()).isEqualTo("1"));
        assertThat(levelsAtWithdrawal).containsExactly("0");
        assertThat(treasury.requests).containsExactly(-MERCHANT_PRICE);
        assertThat(value(ana, "balance_money")).isEqualTo("750");
    }

    @Test
    void aRefusedWithdrawalBuysNothing() {
        treasury.mood = Mood.REFUSING;

        buyMerchant();

        eventually(() -> assertThat(ana.chat()).isNotEmpty());
        assertThat(treasury.requests).containsExactly(-MERCHANT_PRICE);
        assertThat(merchantLevel()).isEqualTo("0");
        assertThat(value(ana, "balance_money")).isEqualTo("1000");
    }

    @Test
    void aWithdrawalThatThrowsBuysNothingAndIsLeftToStaff() {
        treasury.mood = Mood.THROWING;

        buyMerchant();

        assertLeftToStaff();
        assertThat(merchantLevel()).isEqualTo("0");
    }

    @Test
    void aRefusedDepositStaysOwed() {
        treasury.mood = Mood.REFUSING;
        double earned = mineFiveBlocks();
        eventually(() -> assertThat(treasury.requests).isNotEmpty());

        treasury.mood = Mood.WILLING;
        restart();

        eventually(() -> assertThat(treasury.balance(ana)).isEqualTo(earned));
    }

    @Test
    void aDepositThatThrowsIsNeverRepeated() {
        treasury.mood = Mood.THROWING;

        give(ana, "money", 40);

        assertLeftToStaff();
    }

    @Test
    void earningsWaitForAnEconomyThatIsMissingAtALaterStart() {
        server.getServicesManager().unregisterAll(neighbour);
        restart();
        assertThat(journal.take(Level.WARNING)).anyMatch(line -> line.contains("economy.yml"));
        assertThat(server.getServicesManager().getRegistrations(Economy.class)).isEmpty();
        double earned = mineFiveBlocks();

        disable();
        treasury.register(neighbour);
        enable();

        eventually(() -> assertThat(treasury.balance(ana)).isEqualTo(earned));
    }

    @Test
    void aGiftToAnAllianceIsWithdrawnOnce() {
        command(ana, "alliance create Dragons", "has founded");
        treasury.set(ana, 1000);

        command(ana, "alliance deposit 400", "has given $400");

        awaitStorage();
        assertThat(treasury.requests).containsExactly(-400.0);
        assertThat(value(ana, "alliance_treasury")).isEqualTo("400");
        assertThat(value(ana, "balance_money")).isEqualTo("600");
    }

    @Test
    void aRefusedWithdrawalGivesAnAllianceNothing() {
        command(ana, "alliance create Dragons", "has founded");
        treasury.set(ana, 1000);
        treasury.mood = Mood.REFUSING;

        ana.type("alliance deposit 400");

        eventually(() -> assertThat(treasury.requests).containsExactly(-400.0));
        awaitStorage();
        assertThat(value(ana, "alliance_treasury")).isEqualTo("0");
        assertThat(value(ana, "balance_money")).isEqualTo("1000");
    }

    private double mineFiveBlocks() {
        quarry().stream().limit(5).forEach(ana::dig);
        double earned = balance(ana, "money").doubleValue();
        assertThat(earned).isPositive();
        return earned;
    }

    private void buyMerchant() {
        treasury.set(ana, 1000);
        ana.type("attributes buy merchant");
    }

    private String merchantLevel() {
        return value(ana, "attribute_merchant");
    }

    /** The one payment that threw is logged and listed, and is not tried again, even after a restart. */
    private void assertLeftToStaff() {
        eventually(() -> assertThat(treasury.requests).hasSize(1));
        assertThat(String.join("\n", journal.take(Level.SEVERE))).contains("the treasury is on fire");
        treasury.mood = Mood.WILLING;

        restart();
        awaitStorage();

        assertThat(consoleAwaiting("cumbre owed")).contains("Ana");
        assertThat(treasury.requests).hasSize(1);
    }
}
