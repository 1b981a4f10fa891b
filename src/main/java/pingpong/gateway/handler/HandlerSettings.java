package pingpong.gateway.handler;

import static pingpong.gateway.settings.InvalidSettings.require;
import static pingpong.gateway.settings.InvalidSettings.requirePositive;

import java.time.Duration;
import java.util.List;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import pingpong.gateway.settings.worker.BackOff;

/**
 * The defaults of every handler. Each is also an option of its endpoint, as in handler:crm?maxDelay=10m.
 *
 * @param concurrency How many deliveries it works on at once, on each node.
 * @param deadline How long an attempt may take.
 * @param firstDelay The wait after a first failure. It doubles with each further one.
 * @param maxDelay The longest wait between attempts.
 * @param giveUpAfter How long the waits may last in all before the delivery is dead.
 * @param maxAttempts After how many failed attempts the delivery is dead; 0 leaves that to give-up-after.
 * @param transacted Whether the route's SQL commits together with the delivery.
 * @param rateLimit The most attempts a second, over all nodes; 0 is no limit.
 * @param permanentStatuses The HTTP statuses that make a delivery dead at once.
 * @param probeAfter After how many deliveries failing in a row the destination is taken to be down, and is tried with
 *     one at a time; 0 is never.
 * @param acceptIf What the body of a successful HTTP reply must say, such as code=200. If it is empty, the body must
 *     not report a failure; any accepts every body.
 */
@ConfigurationProperties("gateway.handlers")
public record HandlerSettings(
        @DefaultValue("4") int concurrency,
        @DefaultValue("30s") Duration deadline,
        @DefaultValue("5s") Duration firstDelay,
        @DefaultValue("1h") Duration maxDelay,
        @DefaultValue("3d") Duration giveUpAfter,
        @DefaultValue("0") int maxAttempts,
        @DefaultValue("false") boolean transacted,
        @DefaultValue("0") double rateLimit,
        @DefaultValue List<Integer> permanentStatuses,
        @DefaultValue("5") int probeAfter,
        @DefaultValue("") String acceptIf) {

    public HandlerSettings {
        require(concurrency >= 1 && concurrency <= 256, "A handler's concurrency must be from 1 to 256");
        requirePositive(deadline, "A handler's deadline");
        requirePositive(firstDelay, "A handler's firstDelay");
        requirePositive(maxDelay, "A handler's maxDelay");
        requirePositive(giveUpAfter, "A handler's giveUpAfter");
        require(
                maxAttempts >= 0 && rateLimit >= 0 && probeAfter >= 0,
                "A handler's maxAttempts, rateLimit and probeAfter cannot be negative");
        Acceptance.parse(acceptIf);
    }

    /** The waits between attempts, before jitter. */
    BackOff backOff() {
        return new BackOff(firstDelay, maxDelay);
    }

    /** The least time between two attempts. */
    Duration spacing() {
        return rateLimit == 0 ? Duration.ZERO : Duration.ofNanos((long) (1e9 / rateLimit));
    }
}
