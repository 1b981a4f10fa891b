package pingpong.gateway.sandbox;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import pingpong.gateway.PublicApi;

/** The sandbox's own record of each order and of all its traffic, against which a gateway's claims can be checked. */
@PublicApi
public final class Ledger {
    /** What the sandbox counts. */
    public enum Count {
        /** Attempts to push, resends included. */
        PUSHES,
        /** Those that got the success answer. */
        ACKNOWLEDGED,
        /** Those that got another answer, forgeries apart. */
        REFUSED,
        /** Those that found nobody listening, or lost their connection. */
        UNREACHED,
        /** Those that had no answer within PingPong's 10 seconds. */
        TIMED_OUT,
        /** Pushes whose every resend failed. */
        ABANDONED,
        FORGERIES_REFUSED,
        FORGERIES_ACKNOWLEDGED,
        TOKENS,
        QUERIES,
        /** Queries with a wrong token or signature. */
        QUERIES_UNAUTHORIZED,
        QUERIES_RATE_LIMITED
    }

    /**
     * One order.
     *
     * @param id the 19 digits by which PingPong knows it
     * @param finishedAt when it took its status, in epoch milliseconds
     * @param faults those that it was given or drew
     * @param acknowledged how many true pushes of its present status got the success answer
     * @param queries how many queries about it were answered
     */
    public record Entry(
            SandboxOrder order, long id, long finishedAt, Set<Fault> faults, int acknowledged, int queries) {
        Messages messages() {
            return new Messages(order, id, finishedAt);
        }

        boolean says(SandboxOrder other) {
            return order.status().equals(other.status()) && order.fields().equals(other.fields());
        }
    }

    private record Key(Subject subject, String orderNo) {}

    private final Map<Key, Entry> entries = new ConcurrentHashMap<>();
    private final Map<Count, AtomicLong> counts = new ConcurrentHashMap<>();
    private final AtomicLong ids = new AtomicLong(1_700_000_000_000_000_000L);

    Ledger() {}

    public List<Entry> entries() {
        return List.copyOf(entries.values());
    }

    public Optional<Entry> entry(Subject subject, String orderNo) {
        return Optional.ofNullable(entries.get(new Key(subject, orderNo)));
    }

    public long count(Count what) {
        return counter(what).get();
    }

    void add(Count what) {
        counter(what).incrementAndGet();
    }

    /** Saying the same again keeps the order's time, so that its push is a repeat and not a new review. */
    Entry put(SandboxOrder order, Set<Fault> faults, long now) {
        return entries.compute(new Key(order.subject(), order.orderNo()), (key, old) -> {
            if (old == null) {
                return new Entry(order, ids.incrementAndGet(), now, faults, 0, 0);
            }
            return old.says(order)
                    ? new Entry(order, old.id, old.finishedAt, faults, old.acknowledged, old.queries)
                    : new Entry(order, old.id, Math.max(now, old.finishedAt + 1), faults, 0, old.queries);
        });
    }

    void acknowledged(SandboxOrder order) {
        change(
                order,
                old -> old.says(order)
                        ? new Entry(old.order, old.id, old.finishedAt, old.faults, old.acknowledged + 1, old.queries)
                        : old);
    }

    void queried(SandboxOrder order) {
        change(
                order,
                old -> new Entry(old.order, old.id, old.finishedAt, old.faults, old.acknowledged, old.queries + 1));
    }

    private void change(SandboxOrder order, UnaryOperator<Entry> change) {
        entries.computeIfPresent(new Key(order.subject(), order.orderNo()), (key, old) -> change.apply(old));
    }

    private AtomicLong counter(Count what) {
        return counts.computeIfAbsent(what, absent -> new AtomicLong());
    }
}
