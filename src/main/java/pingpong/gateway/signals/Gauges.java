package pingpong.gateway.signals;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/** Shows the latest survey as metrics. The labels are hold reasons and handlers' names, never a sender's text. */
final class Gauges {
    private final MeterRegistry meters;
    private final Map<List<Object>, AtomicLong> values = new HashMap<>();

    Gauges(MeterRegistry meters) {
        this.meters = meters;
    }

    void show(Survey survey) {
        Map<AtomicLong, Long> now = new HashMap<>();
        now.put(gauge("inbox.waiting"), survey.inbox().length());
        now.put(gauge("inbox.oldest.seconds"), survey.inbox().oldest().toSeconds());
        survey.held().forEach((reason, count) -> now.put(gauge("held", "reason", reason), count));
        for (Survey.HandlerCounts handler : survey.handlers()) {
            String[] label = {"handler", handler.name()};
            now.put(gauge("deliveries.pending", label), handler.pending().length());
            now.put(
                    gauge("deliveries.oldest.seconds", label),
                    handler.pending().oldest().toSeconds());
            now.put(gauge("deliveries.dead", label), handler.dead());
            now.put(gauge("handler.paused", label), handler.paused() ? 1L : 0L);
        }
        now.put(gauge("orders.overdue"), survey.overdue());
        now.put(gauge("polling.setup.fault"), survey.setupFault() == null ? 0L : 1L);
        now.put(gauge("nodes"), survey.nodes());
        now.put(gauge("rule.sets"), survey.ruleSets());
        values.values().forEach(value -> value.set(now.getOrDefault(value, 0L)));
    }

    private AtomicLong gauge(String name, String... labels) {
        return values.computeIfAbsent(
                List.of(name, Tags.of(labels)),
                unused -> requireNonNull(meters.gauge("gateway." + name, Tags.of(labels), new AtomicLong())));
    }
}
