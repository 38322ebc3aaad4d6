package cumbre.playground;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArmorTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "no armor stops nothing, 6, 0, 0, 6",
        "an iron chestplate stops 12% of a sword blow, 6, 6, 0, 5.28",
        "toughness keeps more of the points, 8, 20, 8, 2.24",
        "a fifth of the points hold against any blow, 100, 20, 0, 84",
        "no armor stops more than 80%, 1, 30, 0, 0.2"
    })
    void softensABlow(String rule, double damage, double points, double toughness, double taken) {
        assertThat(Armor.reduce(damage, points, toughness)).isCloseTo(taken, within(1e-9));
    }
}
