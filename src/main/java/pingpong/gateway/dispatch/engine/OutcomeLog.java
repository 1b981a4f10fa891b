package pingpong.gateway.dispatch.engine;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import pingpong.gateway.dispatch.NewOutcome;
import pingpong.gateway.dispatch.SuggestKind;
import pingpong.gateway.dispatch.rules.Decision;
import pingpong.gateway.dispatch.rules.Hold;
import pingpong.gateway.dispatch.rules.HoldReason;
import pingpong.gateway.dispatch.rules.OrderFacts;
import pingpong.gateway.dispatch.rules.Outcome;
import pingpong.gateway.order.Difference;
import pingpong.gateway.problem.text.Text;
import pingpong.gateway.settings.worker.MonotonicClock;

/** Counts and logs each outcome once it is committed. No field's value is logged. */
final class OutcomeLog {
    private static final Logger log = LoggerFactory.getLogger(OutcomeLog.class);
    private static final int MOST_SUGGESTIONS = 100;

    private final Map<Enum<?>, Counter> counters = new HashMap<>();
    private final Set<String> suggested = ConcurrentHashMap.newKeySet();
    private final SuggestKind suggestions;
    private final RepeatedLines repeated;

    OutcomeLog(MeterRegistry meters, SuggestKind suggestions, MonotonicClock clock) {
        this.suggestions = suggestions;
        this.repeated = new RepeatedLines(log, clock);
        for (Outcome outcome : EnumSet.complementOf(EnumSet.of(Outcome.HELD, Outcome.PENDING))) {
            counters.put(outcome, meters.counter("gateway.outcomes", "outcome", outcome.name(), "reason", "none"));
        }
        for (HoldReason reason : HoldReason.values()) {
            counters.put(reason, meters.counter("gateway.outcomes", "outcome", "HELD", "reason", reason.name()));
        }
    }

    void record(NewOutcome judged) {
        if (judged.isRepeat() || judged.outcome() == Outcome.PENDING) {
            return;
        }
        if (judged.decision() instanceof Decision.Held held) {
            requireNonNull(counters.get(held.hold().reason())).increment();
            if (held.hold().reason() == HoldReason.UNCONFIRMED) {
                log.debug(
                        "UNCONFIRMED: notification={} orderNo={}",
                        judged.facts().id(),
                        orderNo(judged));
            } else if (repeated.allows("HELD " + held.hold().reason())) {
                held(judged, held.hold());
            }
            suggestOnce(judged, held.hold());
            return;
        }
        requireNonNull(counters.get(judged.outcome())).increment();
        NewOutcome.Queued queued = judged.queued();
        if (queued == null) {
            log.debug(
                    "{}: notification={} orderNo={}",
                    judged.outcome(),
                    judged.facts().id(),
                    orderNo(judged));
            return;
        }
        log.debug(
                "ROUTED: notification={} orderNo={} eventId={} handlers={}",
                judged.facts().id(),
                orderNo(judged),
                queued.eventId(),
                queued.handlers());
    }

    private void held(NewOutcome judged, Hold hold) {
        log.warn(
                "HELD {}: notification={} orderNo={}. {}",
                hold.reason(),
                judged.facts().id(),
                orderNo(judged),
                hold.differences().isEmpty()
                        ? hold.detail().line(600)
                        : "It differs in "
                                + hold.differences().stream()
                                        .map(Difference::field)
                                        .toList());
    }

    private void suggestOnce(NewOutcome judged, Hold hold) {
        String eventType = judged.eventType();
        if (hold.reason() != HoldReason.UNKNOWN_EVENT
                || eventType == null
                || suggested.size() >= MOST_SUGGESTIONS
                || !suggested.add(eventType)) {
            return;
        }
        try {
            log.warn(
                    "To deliver it, add this to application.yaml and restart. Its page in the console keeps this entry up to date as more arrive:\n{}",
                    suggestions.yaml(eventType, judged.facts().id()));
        } catch (DataAccessException e) {
            log.warn("No catalogue entry could be suggested now; its page in the console has one. {}", Text.cause(e));
        }
    }

    private static String orderNo(NewOutcome judged) {
        OrderFacts orderFacts = judged.order();
        return orderFacts == null ? "" : orderFacts.order().key().orderNo();
    }
}
