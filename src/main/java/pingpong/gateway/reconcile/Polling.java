package pingpong.gateway.reconcile;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.database.Database;
import pingpong.gateway.order.QueryQueue;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.settings.PingPongSettings;

/** Polling as an operator sees it: its state, and "query now". */
public final class Polling {
    /** What came of asking for a query. */
    public enum Prompt {
        /** Some node makes it within a second or so, rate limit allowing. The answer shows in the order's queries. */
        QUEUED,
        UNKNOWN_ORDER,
        /** The kind is inactive, or has no query.path. */
        KIND_NOT_QUERIED,
        /** PINGPONG_API_URL is not set. */
        POLLING_OFF
    }

    /**
     * How polling stands, for the whole cluster.
     *
     * @param enabled whether PINGPONG_API_URL is set
     * @param kinds those that are queried; none if polling is off
     * @param due how many orders wait for their query
     * @param overdue how many are marked for a person
     * @param pausedUntil set while no query is made, after a 429 or a failure to get a token
     * @param slowedUntil set while the rate is lowered after a 429
     * @param setupFault in plain words, a refusal that only a change of the set-up can fix
     */
    public record State(
            boolean enabled,
            List<String> kinds,
            long due,
            long overdue,
            @Nullable Instant lastAnswerAt,
            @Nullable Instant pausedUntil,
            @Nullable Instant slowedUntil,
            @Nullable Message setupFault,
            @Nullable Instant setupFaultAt) {}

    private final QueryQueue queue;
    private final ReadPollingState state;
    private final boolean enabled;
    private final List<String> kinds;

    Polling(Database database, Catalog catalog, PingPongSettings pingPong) {
        queue = new QueryQueue(database);
        state = new ReadPollingState(database.reports().sql());
        enabled = pingPong.apiUrl() != null;
        kinds = catalog.kinds().stream()
                .filter(kind -> enabled && kind.isQueried())
                .map(Kind::name)
                .toList();
    }

    /** Has the order queried, whether or not it has a result. Joins the caller's transaction on {@code work()}. */
    public Prompt queryNow(OrderKey order) {
        if (!kinds.contains(order.kind())) {
            return enabled ? Prompt.KIND_NOT_QUERIED : Prompt.POLLING_OFF;
        }
        return queue.putFirst(order) ? Prompt.QUEUED : Prompt.UNKNOWN_ORDER;
    }

    public State state() {
        return state.of(enabled, kinds);
    }

    /** The kinds that this node queries. */
    public List<String> kinds() {
        return kinds;
    }
}
