package pingpong.gateway.dispatch;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.Report;
import pingpong.gateway.inbox.Arrival;
import pingpong.gateway.text.Json;
import pingpong.gateway.text.Sha256;

/**
 * A notification with its outcome.
 *
 * @param handlers those that a new result goes to
 * @param repeated whether it was held for the same reason before
 */
record Judged(
        Arrival arrival,
        Reading reading,
        @Nullable Long orderId,
        Decision decision,
        Set<String> handlers,
        boolean repeated) {

    @Nullable
    Report report() {
        return reading instanceof Reading.Read read ? read.report() : null;
    }

    Decision.@Nullable Hold hold() {
        return decision instanceof Decision.Hold hold ? hold : null;
    }

    boolean waits() {
        return decision.outcome() == Outcome.HELD || decision.outcome() == Outcome.PENDING;
    }

    /** Equal for two notifications only if every catalogue would judge them alike. */
    static String content(Report report) {
        return Sha256.hex(report.eventType() + "\n" + report.source() + "\n" + Json.canonical(report.data()), 32);
    }
}
