package pingpong.gateway.dispatch;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.catalog.Report;
import pingpong.gateway.dispatch.Decision.Hold;
import pingpong.gateway.order.Difference;
import pingpong.gateway.order.Results;
import pingpong.gateway.text.Text;

/** Counts and logs each outcome once it is committed. No field's value is logged. */
final class OutcomeLog {
    private static final Logger log = LoggerFactory.getLogger(OutcomeLog.class);
    private static final int MOST_SUGGESTIONS = 100;

    private final Results results;
    private final Map<Enum<?>, Counter> counters = new HashMap<>();
    private final Set<String> suggested = new HashSet<>();

    OutcomeLog(Results results, MeterRegistry meters) {
        this.results = results;
        for (Outcome outcome : Set.of(Outcome.ROUTED, Outcome.DUPLICATE, Outcome.INTERIM, Outcome.STALE)) {
            counters.put(outcome, meters.counter("gateway.outcomes", "outcome", outcome.name(), "reason", "none"));
        }
        for (HoldReason reason : HoldReason.values()) {
            counters.put(reason, meters.counter("gateway.outcomes", "outcome", "HELD", "reason", reason.name()));
        }
    }

    void record(Judged judged) {
        Outcome outcome = judged.decision().outcome();
        if (judged.repeated() || outcome == Outcome.PENDING) {
            return;
        }
        Hold hold = judged.hold();
        Report report = judged.report();
        requireNonNull(counters.get(hold == null ? outcome : hold.reason())).increment();
        if (hold != null) {
            held(judged, hold);
        } else if (report != null && log.isDebugEnabled()) {
            log.debug(
                    "{}: notification={} orderNo={} eventId={} handlers={}",
                    outcome,
                    judged.arrival().id(),
                    report.orderNo(),
                    results.eventId(report.order(), report.status(), report.occurrence()),
                    judged.handlers());
        }
    }

    private void held(Judged judged, Hold hold) {
        OrderKey order = judged.reading().order();
        log.warn(
                "HELD {}: notification={} orderNo={}. {}",
                hold.reason(),
                judged.arrival().id(),
                order == null ? "" : order.orderNo(),
                hold.differences().isEmpty()
                        ? Text.line(hold.detail(), 600)
                        : "It differs in "
                                + hold.differences().stream()
                                        .map(Difference::field)
                                        .toList());
        if (judged.reading() instanceof Reading.Unread unread
                && unread.suggestion() != null
                && suggested.size() < MOST_SUGGESTIONS
                && suggested.add(String.valueOf(unread.eventType()))) {
            log.warn("To deliver it, add a kind to application.yaml and restart. Start from:\n{}", unread.suggestion());
        }
    }
}
