package pingpong.gateway.campaign;

import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** The times in which the primary committed without its standby, before that standby took its place. */
final class LostPeriods {
    private record Span(Instant from, Instant until) {}

    private final List<Span> spans = new CopyOnWriteArrayList<>();

    void add(Instant from, Instant until) {
        spans.add(new Span(from, until));
    }

    /** Whether what the gateway said or sent at this time may have been undone. */
    boolean include(Instant time) {
        return undo(time, Instant.MAX);
    }

    /** Whether it may have been undone by the later time. */
    boolean undo(Instant time, Instant later) {
        return spans.stream()
                .anyMatch(span -> !time.isBefore(span.from) && !time.isAfter(span.until) && later.isAfter(span.until));
    }

    boolean anyEndedAfter(Instant time) {
        return spans.stream().anyMatch(span -> span.until.isAfter(time));
    }
}
