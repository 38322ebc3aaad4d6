package cumbre.common;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocaleTest {
    private static List<String> inEnglish;

    @BeforeAll
    static void playInEnglish(@TempDir Path folder) throws Exception {
        inEnglish = play(folder, "en", "US");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({"a dotless i, tr, TR", "a decimal comma, de, DE", "other digits, ar, EG"})
    void theJvmsLocaleChangesNothing(String trait, String language, String country, @TempDir Path folder)
            throws Exception {
        assertThat(play(folder, language, country))
                .contains("balance_coins 1234.5", "PRESTIGE 2")
                .isEqualTo(inEnglish);
    }

    private static List<String> play(Path folder, String language, String country) throws Exception {
        return new SeparateJvm(folder)
                .play(SeparateJvm.NATIVE_ACCESS, "-Duser.language=" + language, "-Duser.country=" + country);
    }
}
