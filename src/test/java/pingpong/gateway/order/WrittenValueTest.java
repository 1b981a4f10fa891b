package pingpong.gateway.order;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pingpong.gateway.testing.ShippedCatalog.EXCHANGE;

import java.time.Instant;
import java.time.ZoneId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WrittenValueTest {
    private static final Instant LATEST = Instant.parse("2026-12-01T00:00:00Z");
    private static final ZoneId SHANGHAI = ZoneId.of("Asia/Shanghai");

    @ParameterizedTest
    @ValueSource(strings = {"1,82553E+18", "1.82553E+18", "1.82553e+18", "1.82553E18", "2E+18", "1.8E+018", "１.８Ｅ＋１８"})
    void anIdInScientificNotationIsRefused(String id) {
        assertThatThrownBy(() -> WrittenValue.field(EXCHANGE, "order_id", id))
                .hasMessageContaining("cut its digits off");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            order_id      | 7E12        | 7E12
            client_id     | usd         | usd
            sell_currency | usd         | USD
            buy_currency  | ｃｎｙ      | CNY
            sell_amount   | 1,234.50    | 1234.50
            sell_amount   | 1.234,50    | 1234.50
            sell_amount   | 1 234,567   | 1234.567
            sell_amount   | 1’234.50    | 1234.50
            sell_amount   | 1,23,456.50 | 123456.50
            sell_amount   | −１２．５０ | -12.50
            rate          | 0,125       | 0.125
            """)
    void aFieldIsReadByItsType(String field, String written, String value) {
        assertThat(WrittenValue.field(EXCHANGE, field, written)).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sell_amount   | 1,234
            sell_amount   | 1 2345
            sell_amount   | 100.00 200
            sell_amount   | 1,2,3
            sell_amount   | 10²
            sell_currency | 美元
            sell_currency | $
            """)
    void aFieldThatCouldMeanSomethingElseIsRefused(String field, String written) {
        assertThatThrownBy(() -> WrittenValue.field(EXCHANGE, field, written))
                .hasMessageStartingWith(field + " is '" + written);
    }

    @ParameterizedTest
    @CsvSource({
        "202601161803, 2026-01-16T10:03:00Z",
        "2026年11月3日 09:05, 2026-11-03T01:05:00Z",
        "1768557800, 2026-01-16T10:03:20Z"
    })
    void aTimeIsReadRightly(String written, Instant time) {
        assertThat(WrittenValue.time("placedAt", written, SHANGHAI, LATEST)).isEqualTo(time);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0",
                "46038.75",
                "1970-01-01 08:00",
                "1900-01-01",
                "2026011618032",
                "2062-01-16",
                "01/02/2026",
                "1.76856E+12"
            })
    void anImplausibleTimeIsRefused(String written) {
        assertThatThrownBy(() -> WrittenValue.time("placedAt", written, SHANGHAI, LATEST))
                .hasMessageContaining(written);
    }

    @Test
    void aTimeThatTheClocksRepeatedAsksForItsOffset() {
        assertThatThrownBy(() -> WrittenValue.time("placedAt", "2026-10-25 02:30", ZoneId.of("Europe/Berlin"), LATEST))
                .hasMessageContaining("skipped or repeated");
    }
}
