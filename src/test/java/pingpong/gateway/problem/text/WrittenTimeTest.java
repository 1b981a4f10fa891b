package pingpong.gateway.problem.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.ZoneId;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WrittenTimeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2026-01-16T10:03:20Z                     | 2026-01-16T10:03:20Z
            2026-01-16t10:03:20.5z                   | 2026-01-16T10:03:20.500Z
            2026-01-16 19:03:20 +09:00               | 2026-01-16T10:03:20Z
            2026-01-16T05:03-0500                    | 2026-01-16T10:03:00Z
            2026-01-16 19:03:20.123456+09            | 2026-01-16T10:03:20.123456Z
            2026-01-16 10:03 UTC                     | 2026-01-16T10:03:00Z
            2026-01-16 15:33 GMT+5:30                | 2026-01-16T10:03:00Z
            2026-01-16T19:03+09:00[Asia/Tokyo]       | 2026-01-16T10:03:00Z
            2026-01-16T10:03Z[UTC]                   | 2026-01-16T10:03:00Z
            2026/1/16 18:03                          | 2026-01-16T10:03:00Z
            2026.01.16 18:03                         | 2026-01-16T10:03:00Z
            2026/1/16 6:03:20 PM                     | 2026-01-16T10:03:20Z
            2026/1/16 12:03 AM                       | 2026-01-15T16:03:00Z
            2026-01-16                               | 2026-01-15T16:00:00Z
            20260116                                 | 2026-01-15T16:00:00Z
            202601161803                             | 2026-01-16T10:03:00Z
            20260116180320                           | 2026-01-16T10:03:20Z
            20260116180320123                        | 2026-01-16T10:03:20.123Z
            20260116 18:03                           | 2026-01-16T10:03:00Z
            20260116T100320Z                         | 2026-01-16T10:03:20Z
            2026年11月3日 09:05                       | 2026-11-03T01:05:00Z
            2026年11月3日9时5分7秒                     | 2026-11-03T01:05:07Z
            2026年11月3日 星期二 下午3点05分            | 2026-11-03T07:05:00Z
            ２０２６年１１月３日　０９：０５             | 2026-11-03T01:05:00Z
            1768557800123                            | 2026-01-16T10:03:20.123Z
            1768557800                               | 2026-01-16T10:03:20Z
            """)
    void aTimeIsReadHoweverItIsWritten(String written, Instant expected) {
        assertThat(WrittenTime.parse(written).orElseThrow().in(ZoneId.of("Asia/Shanghai")))
                .contains(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "01/02/2026",
                "26-01-16",
                "260116180320",
                "2026011618",
                "1768557800123456",
                "46038.75",
                "2.02601E+11",
                "2026-02-30",
                "2026-01-1618:03",
                "2026-01-16 24:30",
                "2026-01-16 18:03 AM",
                "2026-01-16 18:03 CST",
                "2026-01-16 18:03+25:00"
            })
    void whatIsNoTimeOrCouldBeSeveralIsNotRead(String written) {
        assertThat(WrittenTime.parse(written)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"2026-03-29 02:30", "2026-10-25 02:30"})
    void aTimeThatTheClocksSkippedOrRepeatedNeedsItsOffset(String written) {
        assertThat(WrittenTime.parse(written).orElseThrow().in(ZoneId.of("Europe/Berlin")))
                .isEmpty();
    }
}
