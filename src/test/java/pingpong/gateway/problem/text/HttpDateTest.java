package pingpong.gateway.problem.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.SimpleDateFormat;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.TimeZone;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HttpDateTest {
    private static final Instant SENT = Instant.parse("2026-09-03T08:00:00Z");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Thu, 03 Sep 2026 08:00:00 GMT",
                "Thursday, 03-Sep-26 08:00:00 GMT",
                "Thu Sep  3 08:00:00 2026",
                "Thu, 03-Sep-2026 08:00:00 GMT",
                "Thu, 03 Sep 2026 16:00:00 CST",
                "Thu, 03 Sep 2026 08:00:00 UTC",
                "Thu, 03 Sep 2026 08:00:00 UT",
                "Thu, 03 Sep 2026 08:00:00 Z",
                "Thu, 03 Sep 2026 08:00:00 Etc/UTC",
                "Thu, 03 Sep 2026 08:00:00",
                "Thu, 03 Sep 2026 16:00:00 +0800",
                "Thu, 03 Sep 2026 16:00:00 +08:00",
                "Thu, 03 Sep 2026 16:00:00 +08",
                "Thu, 03 Sep 2026 16:00:00 GMT+08:00",
                "Thu, 03 Sep 2026 16:00:00 GMT+8",
                "Thu, 03 Sep 2026 16:00:00 GMT+0800",
                "Thu, 03 Sep 2026 01:00:00 PDT",
                "Thu, 03 Sep 2026 08:00:00.000 GMT",
                "Thu, 03 Sept 2026 08:00:00 GMT",
                "Thu., 03 Sep. 2026 08:00:00 GMT",
                "Wed, 03 Sep 2026 08:00:00 GMT",
                "Thursday, 3 September 2026 16:00:00 China Standard Time",
                "3 Sep 2026 08:00:00 GMT",
                "Thu Sep 03 16:00:00 CST 2026",
                "Thu Sep 03 16:00:00 GMT+08:00 2026",
                "Sep 3, 2026, 8:00:00\u202fAM",
                "September 3, 2026 at 4:00:00 PM HKT",
                "周四, 03 9月 2026 16:00:00 CST",
                "星期四, 03 九月 2026 08:00:00 GMT",
                "2026-09-03T08:00:00.000Z",
                "2026-09-03T16:00+08:00[Asia/Shanghai]",
                "2026-09-03 16:00:00 CST",
                "2026-09-03 08:00:00",
                "1788422400000"
            })
    void aDateIsReadAsHttpOrJavaWritesIt(String header) {
        assertThat(HttpDate.parse(header)).contains(SENT);
    }

    /** The resends end after 70 hours, and the window is 96. */
    @Test
    void noZoneOfTheSendersPutsADateMoreThanADayOff() {
        SimpleDateFormat sender = new SimpleDateFormat("EEE, dd MMM yyyy HH:mm:ss zzz", Locale.US);
        for (String zone : TimeZone.getAvailableIDs()) {
            sender.setTimeZone(TimeZone.getTimeZone(zone));
            String header = sender.format(SENT.toEpochMilli());

            assertThat(HttpDate.parse(header))
                    .as(header)
                    .hasValueSatisfying(read ->
                            assertThat(Duration.between(SENT, read).abs()).isLessThan(Duration.ofDays(1)));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "soon", "Thu", "Thu, 31 Sep 2026 08:00:00 GMT", "03/09/2026 08:00:00", "0"})
    void anythingElseIsNoDate(String header) {
        assertThat(HttpDate.parse(header)).isEmpty();
    }

    @Test
    void retryAfterTakesTheSameSpellings() {
        assertThat(RetryAfter.parse("Thu Sep  3 08:02:00 2026", SENT)).contains(Duration.ofMinutes(2));
    }
}
