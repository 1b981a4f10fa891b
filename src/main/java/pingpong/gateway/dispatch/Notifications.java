package pingpong.gateway.dispatch;

import static java.util.stream.Collectors.toSet;
import static pingpong.gateway.database.Sql.column;
import static pingpong.gateway.database.Sql.time;

import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.Report;
import pingpong.gateway.database.Sql;
import pingpong.gateway.dispatch.Decision.Hold;
import pingpong.gateway.node.ThisNode;
import pingpong.gateway.text.Json;
import pingpong.gateway.text.Text;

/** The outcomes in the database. Whoever takes both locks takes a notification's before its order's. */
final class Notifications {
    private static final String COLUMNS = "id, order_id, outcome, reason, releasable, content, waived";
    private static final String LOCK =
            "SELECT " + COLUMNS + " FROM gateway.notification WHERE id = ANY (?) ORDER BY id FOR UPDATE";
    /** The concatenation keeps the planner off the indexes by outcome, which hold every order's rows. */
    private static final String WAITING = "SELECT " + COLUMNS
            + " FROM gateway.notification WHERE order_id = ANY (?) AND outcome || '' IN ('HELD', 'PENDING')";

    private static final String SAVE = """
            INSERT INTO gateway.notification AS n (judged_at, rules, id, received_at, source, outcome, event_type,
                order_id, status, reason, detail, differences, releasable, fields, content)
            SELECT ?, CASE WHEN j.outcome IN ('HELD', 'PENDING') THEN ? END, j.*
            FROM unnest(?, ?::timestamptz[], ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) AS j (id, received_at, source, outcome)
            ON CONFLICT (id) DO UPDATE
            SET (judged_at, rules, outcome, event_type, order_id, status, reason, detail, differences, releasable,
                 fields, content)
              = (excluded.judged_at, excluded.rules, excluded.outcome, excluded.event_type, excluded.order_id,
                 excluded.status, excluded.reason, excluded.detail, excluded.differences, excluded.releasable,
                 excluded.fields, excluded.content)
            """;

    private final JdbcClient sql;
    private final ThisNode node;
    private final Clock clock;

    /** A notification's outcome so far. */
    record Stored(
            long id,
            @Nullable Long orderId,
            Outcome outcome,
            @Nullable HoldReason reason,
            boolean releasable,
            @Nullable String content,
            Set<HoldReason> waived) {

        boolean waits() {
            return outcome == Outcome.HELD || outcome == Outcome.PENDING;
        }
    }

    Notifications(JdbcClient sql, ThisNode node, Clock clock) {
        this.sql = sql;
        this.node = node;
        this.clock = clock;
    }

    Map<Long, Stored> lock(Collection<Long> ids) {
        Map<Long, Stored> byId = new HashMap<>();
        select(LOCK, ids).forEach(stored -> byId.put(stored.id, stored));
        return byId;
    }

    List<Stored> waitingFor(Collection<Long> orderIds) {
        return select(WAITING, orderIds);
    }

    void save(List<Judged> all) {
        sql.sql(SAVE)
                .param(time(clock.instant()))
                .param(node.rules())
                .param(column("bigint", all, judged -> judged.arrival().id()))
                .param(column(
                        "text", all, judged -> judged.arrival().receivedAt().toString()))
                .param(column("text", all, judged -> judged.arrival().source().name()))
                .param(column("text", all, judged -> judged.decision().outcome().name()))
                .param(column("text", all, judged -> judged.reading().eventType()))
                .param(column("bigint", all, Judged::orderId))
                .param(column("text", all, judged -> ifPresent(judged.report(), Report::status)))
                .param(column(
                        "text",
                        all,
                        judged -> ifPresent(judged.hold(), hold -> hold.reason().name())))
                .param(column("text", all, judged -> ifPresent(judged.hold(), hold -> Text.line(hold.detail(), 2000))))
                .param(column("text", all, judged -> ifPresent(judged.hold(), hold -> Json.write(hold.differences()))))
                .param(column(
                        "boolean", all, judged -> Boolean.TRUE.equals(ifPresent(judged.hold(), Hold::releasable))))
                .param(column("text", all, judged -> ifWaiting(judged, report -> Json.write(report.fields()))))
                .param(column("text", all, judged -> ifWaiting(judged, Judged::content)))
                .update();
    }

    private static <T> @Nullable Object ifPresent(@Nullable T value, Function<T, Object> part) {
        return value == null ? null : part.apply(value);
    }

    private static @Nullable Object ifWaiting(Judged judged, Function<Report, Object> part) {
        return judged.waits() ? ifPresent(judged.report(), part) : null;
    }

    private List<Stored> select(String statement, Collection<Long> ids) {
        return ids.isEmpty()
                ? List.of()
                : sql.sql(statement)
                        .param(Sql.ids(ids))
                        .query(Notifications::stored)
                        .list();
    }

    private static Stored stored(ResultSet row, int number) throws SQLException {
        String reason = row.getString("reason");
        Array waived = row.getArray("waived");
        return new Stored(
                row.getLong("id"),
                row.getObject("order_id", Long.class),
                Outcome.valueOf(row.getString("outcome")),
                reason == null ? null : HoldReason.valueOf(reason),
                row.getBoolean("releasable"),
                row.getString("content"),
                waived == null
                        ? Set.of()
                        : Stream.of((String[]) waived.getArray())
                                .map(HoldReason::valueOf)
                                .collect(toSet()));
    }
}
