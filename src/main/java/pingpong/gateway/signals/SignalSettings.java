package pingpong.gateway.signals;

import static pingpong.gateway.settings.InvalidSettings.requirePositive;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * Gauges and alerts.
 *
 * @param every How often the queues are counted. A scrape reads the latest count and never the database.
 * @param longestWait How long a notification or a delivery may wait before that is an alert.
 * @param remindAfter The least time before an alert whose count has grown is sent again.
 */
@ConfigurationProperties("gateway.signals")
public record SignalSettings(
        @DefaultValue("10s") Duration every,
        @DefaultValue("10m") Duration longestWait,
        @DefaultValue("1h") Duration remindAfter) {
    public SignalSettings {
        requirePositive(every, "gateway.signals.every");
        requirePositive(longestWait, "gateway.signals.longest-wait");
        requirePositive(remindAfter, "gateway.signals.remind-after");
    }
}
