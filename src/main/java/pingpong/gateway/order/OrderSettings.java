package pingpong.gateway.order;

import static pingpong.gateway.settings.InvalidSettings.require;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * When a registered order is first asked about.
 *
 * @param firstAfter How long after it was placed an order with no result is first queried.
 */
@ConfigurationProperties("gateway.reconcile")
public record OrderSettings(@DefaultValue("1h") Duration firstAfter) {
    public OrderSettings {
        require(!firstAfter.isNegative(), "GATEWAY_RECONCILE_FIRST_AFTER cannot be negative");
    }
}
