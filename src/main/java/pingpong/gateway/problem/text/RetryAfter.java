package pingpong.gateway.problem.text;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

public final class RetryAfter {
    private RetryAfter() {}

    /** The wait that the header asks for, in seconds or by a date; empty if it is neither, or asks for none. */
    public static Optional<Duration> parse(String header, Instant now) {
        String value = header.strip();
        Optional<Duration> wait = value.matches("\\d{1,12}")
                ? Optional.of(Duration.ofSeconds(Long.parseLong(value)))
                : HttpDate.parse(value).map(until -> Duration.between(now, until));
        return wait.filter(length -> length.compareTo(Duration.ZERO) > 0);
    }
}
