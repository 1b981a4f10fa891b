package pingpong.gateway.receive;

import static java.time.temporal.ChronoUnit.MINUTES;
import static pingpong.gateway.database.Sql.time;

import java.time.Clock;
import java.util.EnumMap;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.signature.Verdict.Reason;

/** Adds this node's refusals to the cluster's counts by minute, in the background: a forgery costs no write. */
final class RefusalHistory {
    private static final String ADD = """
            INSERT INTO gateway.refusal_count AS c (minute, reason, refused) VALUES (?, ?, ?)
            ON CONFLICT (minute, reason) DO UPDATE SET refused = c.refused + excluded.refused
            """;

    private final Refusals refusals;
    private final JdbcClient sql;
    private final Clock clock;
    private final Map<Reason, Long> saved = new EnumMap<>(Reason.class);

    RefusalHistory(Refusals refusals, JdbcClient sql, Clock clock) {
        this.refusals = refusals;
        this.sql = sql;
        this.clock = clock;
    }

    void save() {
        for (Reason reason : Reason.values()) {
            long count = refusals.count(reason);
            long unsaved = count - saved.getOrDefault(reason, 0L);
            if (unsaved > 0) {
                sql.sql(ADD)
                        .params(time(clock.instant().truncatedTo(MINUTES)), reason.name(), unsaved)
                        .update();
                saved.put(reason, count);
            }
        }
    }
}
