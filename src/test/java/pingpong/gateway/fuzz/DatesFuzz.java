package pingpong.gateway.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import pingpong.gateway.order.WrittenValue;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.problem.text.FullWidth;
import pingpong.gateway.problem.text.HttpDate;
import pingpong.gateway.problem.text.RetryAfter;
import pingpong.gateway.problem.text.Text;
import pingpong.gateway.problem.text.WrittenTime;

/** No text makes a reader of dates throw, and a time that is read has the year that was written. */
public final class DatesFuzz {
    private static final Instant NOW = Instant.parse("2026-01-16T10:00:00Z");

    private DatesFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, UTF_8);
        // A date must fit the database and any arithmetic on it.
        HttpDate.parse(text)
                .ifPresent(date ->
                        assertThat(date.atZone(ZoneOffset.UTC).getYear()).isBetween(-1, 10_000));
        RetryAfter.parse(text, NOW)
                .ifPresent(wait -> assertThat(wait.toMillis()).isNotNegative());
        WrittenTime.parse(text).ifPresent(time -> {
            String plain = FullWidth.toAscii(text).replaceAll("\\h", " ").strip();
            if (!plain.matches("\\d{10}|\\d{13}")) {
                assertThat(plain).startsWith("%04d".formatted(time.local().getYear()));
            }
            assertThat(WrittenTime.parse(time.local().toString()).map(WrittenTime::local))
                    .contains(time.local());
        });
        try {
            assertThat(WrittenValue.time("placedAt", text, ZoneId.of("Europe/Berlin"), NOW))
                    .isBeforeOrEqualTo(NOW);
        } catch (Problem refusal) {
            assertThat(refusal.getMessage()).matches(Text::isPrintable);
        }
    }
}
