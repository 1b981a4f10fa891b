package pingpong.gateway.books.table;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CellsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"=1+1", "+1", "-1+1", "@SUM(A1)", " =1", "\t1", "＝1", "'a", "1234567890123456789", "007", "12E3"
            })
    void whatASpreadsheetWouldChangeIsMarkedAsText(String value) {
        assertThat(Cells.of(value)).isEqualTo("'" + value);
    }

    @ParameterizedTest
    @ValueSource(strings = {"P123", "0.10", "-52.08", "599", "a=1", "账户", ""})
    void amountsAndOrdinaryTextAreLeftAlone(String value) {
        assertThat(Cells.of(value)).isEqualTo(value);
    }
}
