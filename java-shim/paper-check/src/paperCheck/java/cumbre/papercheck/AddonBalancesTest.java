package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import cumbre.api.Balances;
import cumbre.api.Receipt;
import java.util.Optional;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class AddonBalancesTest extends InGame {
    private Balances balances() {
        return server.getServicesManager().load(Balances.class);
    }

    @Test
    void aWithdrawalTakesAllOrNothingAndShowsAtOnce() {
        UUID id = ana.getUniqueId();
        assertThat(balance(ana, "gems")).isZero();

        assertThat(balances().deposit(id, "gems", 10)).isEqualTo(new Receipt(10, Optional.empty()));
        assertThat(balances().withdraw(id, "gems", 11).succeeded()).isFalse();
        assertThat(balances().deposit(id, "gems", -1).succeeded()).isFalse();
        assertThat(balances().withdraw(id, "gems", 4)).isEqualTo(new Receipt(6, Optional.empty()));

        assertThat(balance(ana, "gems")).isEqualByComparingTo("6");
        assertThat(balances().balance(id, "gems")).hasValue(6);
    }

    @Test
    void onlyADepositReachesOneWhoIsAway() {
        UUID id = ana.getUniqueId();
        ana.disconnect();
        eventually(() -> assertThat(balances().balance(id, "gems")).isEmpty());

        assertThat(balances().deposit(id, "gems", 10).succeeded()).isTrue();
        assertThat(balances().withdraw(id, "gems", 1).succeeded()).isFalse();

        ana.reconnect();
        eventually(() -> assertThat(balances().balance(id, "gems")).hasValue(10));
    }

    @Test
    void anUnknownCurrencyIsTheAddonsMistake() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> balances().balance(ana.getUniqueId(), "pearls"))
                .withMessageContaining("pearls");
    }
}
