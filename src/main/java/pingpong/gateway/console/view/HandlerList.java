package pingpong.gateway.console.view;

import static pingpong.gateway.database.Sql.instantOrNull;

import java.time.Clock;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Database;
import pingpong.gateway.handler.internal.HandlerDiagnosis;

/** Every handler that has had a route or has deliveries waiting, with its backlog. */
public final class HandlerList {
    private static final String NAMES = "SELECT name, paused FROM gateway.handler";
    private static final String BACKLOGS = """
            SELECT handler, pending, oldest, dead
            FROM (SELECT handler, count(*) AS pending, min(queued_at) AS oldest
                  FROM gateway.delivery WHERE state = 'PENDING' GROUP BY handler) p
            FULL JOIN (SELECT handler, count(*) AS dead FROM gateway.delivery WHERE state = 'DEAD' GROUP BY handler) d
            USING (handler)
            """;

    /** @param obstacle why this node makes no attempts for it, other than a pause */
    public record Handler(
            String name,
            boolean paused,
            @Nullable String obstacle,
            long pending,
            long dead,
            @Nullable Instant oldestPendingAt) {}

    private record Backlog(
            String handler,
            long pending,
            long dead,
            @Nullable Instant oldest) {}

    private final JdbcClient sql;
    private final HandlerDiagnosis diagnosis;
    private final CachedValue<List<Backlog>> backlogs;

    HandlerList(Database database, HandlerDiagnosis diagnosis, Clock clock) {
        this.sql = database.reports().sql();
        this.diagnosis = diagnosis;
        this.backlogs = new CachedValue<>(
                () -> sql.sql(BACKLOGS)
                        .query((row, n) -> new Backlog(
                                row.getString("handler"),
                                row.getLong("pending"),
                                row.getLong("dead"),
                                instantOrNull(row, "oldest")))
                        .list(),
                clock);
    }

    public List<Handler> all() {
        Map<String, Backlog> byName = new TreeMap<>();
        Set<String> paused = new HashSet<>();
        sql.sql(NAMES).query(row -> {
            String name = row.getString("name");
            byName.put(name, new Backlog(name, 0, 0, null));
            if (row.getBoolean("paused")) {
                paused.add(name);
            }
        });
        backlogs.get().forEach(backlog -> byName.put(backlog.handler, backlog));
        return byName.values().stream()
                .map(backlog -> new Handler(
                        backlog.handler,
                        paused.contains(backlog.handler),
                        diagnosis.whyNoAttempts(backlog.handler).orElse(null),
                        backlog.pending,
                        backlog.dead,
                        backlog.oldest))
                .toList();
    }
}
