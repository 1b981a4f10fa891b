package pingpong.gateway.campaign;

import java.time.Duration;
import org.awaitility.core.ConditionFactory;
import pingpong.gateway.testing.Gateway;

/** How a campaign's threads wait for a condition. */
final class Waits {
    private Waits() {}

    /** Awaitility's handler for uncaught exceptions is global, and these waits run on several threads. */
    static ConditionFactory patiently() {
        return Gateway.await()
                .dontCatchUncaughtExceptions()
                .atMost(Duration.ofMinutes(3))
                .pollInterval(Duration.ofMillis(200));
    }
}
