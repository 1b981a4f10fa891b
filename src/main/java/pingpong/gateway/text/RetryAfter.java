package pingpong.gateway.text;

import static java.time.format.DateTimeFormatter.RFC_1123_DATE_TIME;

import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Optional;

public final class RetryAfter {
    private RetryAfter() {}

    /** The wait that the header asks for, in seconds or by a date; empty if it is neither, or asks for none. */
    public static Optional<Duration> parse(String header, Instant now) {
        String value = header.strip();
        try {
            return Optional.of(
                            value.matches("\\d{1,12}")
                                    ? Duration.ofSeconds(Long.parseLong(value))
                                    : Duration.between(now, RFC_1123_DATE_TIME.parse(value, Instant::from)))
                    .filter(wait -> wait.compareTo(Duration.ZERO) > 0);
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }
}
