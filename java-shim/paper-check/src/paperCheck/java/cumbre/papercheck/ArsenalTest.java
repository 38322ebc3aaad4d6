package cumbre.papercheck;

import static cumbre.papercheck.Blows.strike;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.assertj.core.data.Offset;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.junit.jupiter.api.Test;

class ArsenalTest extends InGame {
    private static final Offset<Double> ROUNDING = within(1e-9);

    private void useModule(String upgrade) {
        ana.use(receive(ana, "module:" + upgrade));
        eventually(() -> {
            assertThat(value(ana, "arsenal_" + upgrade)).isEqualTo("1");
            assertThat(ana.belongings()).isEmpty();
        });
    }

    @Test
    void anAttackModuleMultipliesOtherBonuses() {
        Client bea = join("Bea");
        bonus(ana, "attack", 0.5);

        useModule("attack");
        assertThat(strike(ana, bea, 10).getDamage()).isCloseTo(15 * 1.02, ROUNDING);

        bonus(ana, "upgrade-power", 0.5);
        assertThat(strike(ana, bea, 10).getDamage()).isCloseTo(15 * 1.03, ROUNDING);
    }

    @Test
    void aDefenseModuleDividesDamage() {
        Client bea = join("Bea");

        useModule("defense");
        assertThat(strike(bea, ana, 10).getDamage()).isCloseTo(10 / 1.02, ROUNDING);

        bonus(ana, "upgrade-power", 0.5);
        assertThat(strike(bea, ana, 10).getDamage()).isCloseTo(10 / 1.03, ROUNDING);
    }

    @Test
    void aSpeedModuleScalesWalking() {
        AttributeInstance speed = ana.getAttribute(Attribute.MOVEMENT_SPEED);

        useModule("speed");
        assertThat(speed.getValue() / speed.getBaseValue()).isCloseTo(1.02, ROUNDING);

        bonus(ana, "upgrade-power", 0.5);
        assertThat(speed.getValue() / speed.getBaseValue()).isCloseTo(1.03, ROUNDING);
        assertThat(speed.getModifiers()).hasSize(1);
    }
}
