package pingpong.gateway.reconcile;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.Sql;
import pingpong.gateway.settings.PingPongSettings;

/** Polling as an operator sees it: its state, and "query now". */
public final class Polling {
    /** It goes ahead of any backlog, since a person is waiting for it. */
    private static final String PROMPT = """
            UPDATE gateway.orders
            SET next_query_at = least(:now, (SELECT min(next_query_at) - interval '1 ms' FROM gateway.orders))
            WHERE kind = :kind AND order_no = :orderNo
            """;

    private static final String STATE = """
            SELECT last_answer_at, setup_fault, setup_fault_at,
                   CASE WHEN paused_until > clock_timestamp() THEN paused_until END AS paused_until,
                   CASE WHEN slowed_until > clock_timestamp() THEN slowed_until END AS slowed_until,
                   (SELECT count(*) FROM gateway.orders WHERE next_query_at <= :now AND kind = ANY(:kinds)) AS due,
                   (SELECT count(*) FROM gateway.orders WHERE overdue_at IS NOT NULL) AS overdue
            FROM gateway.polling
            """;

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
     * @param setupFault in plain words, a refusal that only a change of the set-up can mend
     */
    public record State(
            boolean enabled,
            List<String> kinds,
            long due,
            long overdue,
            @Nullable Instant lastAnswerAt,
            @Nullable Instant pausedUntil,
            @Nullable Instant slowedUntil,
            @Nullable String setupFault,
            @Nullable Instant setupFaultAt) {}

    private final Database database;
    private final Clock clock;
    private final boolean enabled;
    private final List<String> kinds;

    Polling(Database database, Catalog catalog, PingPongSettings pingPong, Clock clock) {
        this.database = database;
        this.clock = clock;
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
        int found = database.work()
                .sql()
                .sql(PROMPT)
                .param("now", Sql.time(clock.instant()))
                .param("kind", order.kind())
                .param("orderNo", order.orderNo())
                .update();
        return found == 0 ? Prompt.UNKNOWN_ORDER : Prompt.QUEUED;
    }

    public State state() {
        return database.reports()
                .sql()
                .sql(STATE)
                .param("now", Sql.time(clock.instant()))
                .param("kinds", Sql.column("text", kinds, kind -> kind))
                .query((row, number) -> new State(
                        enabled,
                        kinds,
                        row.getLong("due"),
                        row.getLong("overdue"),
                        Sql.instantOrNull(row, "last_answer_at"),
                        Sql.instantOrNull(row, "paused_until"),
                        Sql.instantOrNull(row, "slowed_until"),
                        row.getString("setup_fault"),
                        Sql.instantOrNull(row, "setup_fault_at")))
                .single();
    }

    /** The kinds that this node queries. */
    public List<String> kinds() {
        return kinds;
    }
}
