package pingpong.gateway.dispatch.engine;

import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import pingpong.gateway.dispatch.NewOutcome;
import pingpong.gateway.dispatch.rules.Hold;
import pingpong.gateway.dispatch.rules.OrderFacts;
import pingpong.gateway.problem.text.Text;
import pingpong.gateway.receive.inbox.Payloads;
import pingpong.gateway.settings.tracing.TraceSpan;
import pingpong.gateway.settings.tracing.Tracing;

/** Adds each outcome to its notification's trace once it is committed. A span lasts as long as its whole batch did. */
record TraceJudging(Tracing tracing, Payloads payloads) {
    private static final Logger log = LoggerFactory.getLogger(TraceJudging.class);

    /** @param since the {@link System#nanoTime()} at which the batch began */
    void record(List<NewOutcome> batch, long since) {
        if (!tracing.isOn()) {
            return;
        }
        List<NewOutcome> changed = batch.stream().filter(one -> !one.isRepeat()).toList();
        Map<Long, String> parents;
        try {
            parents = payloads.traceparents(
                    changed.stream().map(one -> one.facts().id()).toList());
        } catch (DataAccessException e) {
            log.warn(
                    "The checking of {} notifications is missing from their traces. {}", changed.size(), Text.cause(e));
            return;
        }
        for (NewOutcome one : changed) {
            String parent = parents.get(one.facts().id());
            if (parent != null) {
                describe(one, tracing.start(Tracing.Step.JUDGE, parent, since)).end(null);
            }
        }
    }

    private static TraceSpan describe(NewOutcome judged, TraceSpan span) {
        OrderFacts orderFacts = judged.order();
        Hold hold = judged.hold();
        NewOutcome.Queued queued = judged.queued();
        return span.with("notification", judged.facts().id())
                .with("outcome", judged.outcome())
                .with("reason", hold == null ? null : hold.reason())
                .with(
                        "kind",
                        orderFacts == null ? null : orderFacts.order().key().kind())
                .with(
                        "order_no",
                        orderFacts == null ? null : orderFacts.order().key().orderNo())
                .with("event_id", queued == null ? null : queued.eventId());
    }
}
