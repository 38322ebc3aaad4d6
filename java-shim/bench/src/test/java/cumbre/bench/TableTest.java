package cumbre.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TableTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            8 | 0  | 16 | yes
            9 | 0  | 99 | NO: time
            4 | 16 | 99 | NO: garbage
            4 | 0  | 7  | NO: lead over plain
            """)
    void aRowIsMetOnlyIfEachPartOfItsTargetIs(double nanos, double bytes, double plainNanos, String verdict) {
        var table = new Table();
        table.line(Row.EMPTY_CALL, new Cost(8, 0));
        table.line(Row.STAT_READ_PLAIN, new Cost(plainNanos, 0));

        assertThat(table.line(Row.STAT_READ, new Cost(nanos, bytes)))
                .startsWith("stat-read ")
                .endsWith(verdict);
    }

    @ParameterizedTest
    @CsvSource({"500000, yes", "500001, NO: time"})
    void aTargetInMicrosecondsDoesNotDependOnJ(double nanos, String verdict) {
        var table = new Table();
        table.line(Row.EMPTY_CALL, new Cost(8, 0));

        assertThat(table.line(Row.STEER, new Cost(nanos, 0))).contains("500 us").endsWith(verdict);
    }

    @ParameterizedTest
    @EnumSource
    void aRowComesAfterThoseThatItIsComparedWith(Row row) {
        assertThat(row.withYardsticks().max(Comparator.naturalOrder())).contains(row);
    }
}
