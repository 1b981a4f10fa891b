package pingpong.gateway.console.retention;

import static pingpong.gateway.settings.InvalidSettings.require;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.convert.DurationUnit;

/**
 * How long the gateway keeps what PingPong sent.
 *
 * @param retention After how long a finished notification's payload is purged, such as 400d; a bare number is days.
 *     Unset, nothing is.
 */
@ConfigurationProperties("gateway")
public record RetentionSettings(
        @DurationUnit(ChronoUnit.DAYS) @Nullable Duration retention) {
    public RetentionSettings {
        require(
                retention == null || retention.toHours() >= 1,
                "gateway.retention must be an hour or more, such as 400d (m is minutes, not months)");
    }
}
