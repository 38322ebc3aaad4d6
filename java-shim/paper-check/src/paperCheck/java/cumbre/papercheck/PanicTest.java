package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.logging.Level;
import org.bukkit.block.Block;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PanicTest extends InGame {
    @BeforeEach
    void earnSomething() {
        ana.setOp(true);
        give(ana, "money", 500);
        set(ana, "rank", 4);
    }

    private void assertLoggedOnceAndAnaIsWhole() {
        var errors = new ArrayList<String>();
        eventually(() -> {
            errors.addAll(journal.take(Level.SEVERE));
            assertThat(errors).isNotEmpty();
            assertThat(value(ana, "rank")).isEqualTo("4");
        });
        assertThat(errors).singleElement().asString().contains("drill");
        assertThat(value(ana, "balance_money")).isEqualTo("500");

        console("cumbre resetmine quarry");
        eventually(() -> assertThat(quarry()).noneMatch(Block::isEmpty));
        ana.dig(quarry().getLast());
        BigDecimal earned = balance(ana, "money");
        assertThat(earned).isGreaterThan(BigDecimal.valueOf(500));

        restart();
        assertThat(balance(ana, "money")).isEqualTo(earned);
    }

    @Test
    void inACommand() {
        ana.type("cumbre drill command");

        assertLoggedOnceAndAnaIsWhole();
    }

    @Test
    void inAHotCall() {
        ana.type("cumbre drill break");
        ana.dig(quarry().getFirst());

        assertLoggedOnceAndAnaIsWhole();
    }
}
