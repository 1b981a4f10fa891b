package pingpong.gateway.receive;

import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Sql;
import pingpong.gateway.signature.Verdict.Reason;

/** Adds this node's refusals to the cluster's counts by minute, in the background: a forgery costs no write. */
final class RefusalHistory {
    private static final String ADD = """
            INSERT INTO gateway.refusal_count AS c (minute, reason, refused, signed, signed_at)
            VALUES (date_trunc('minute', gateway.now()), ?, ?, ?, ?::timestamptz[])
            ON CONFLICT (minute, reason) DO UPDATE
            SET refused = c.refused + excluded.refused, signed = coalesce(c.signed, 0) + excluded.signed,
                signed_at = (excluded.signed_at || c.signed_at)[1:50]
            """;

    private final Refusals refusals;
    private final JdbcClient sql;
    private final Map<Reason, Refusals.Tally> saved = new EnumMap<>(Reason.class);

    RefusalHistory(Refusals refusals, JdbcClient sql) {
        this.refusals = refusals;
        this.sql = sql;
    }

    void save() {
        for (Reason reason : Reason.values()) {
            Refusals.Tally now = refusals.tally(reason);
            Refusals.Tally before = saved.getOrDefault(reason, new Refusals.Tally(0, 0, List.of()));
            if (now.count() > before.count()) {
                long signed = now.signed() - before.signed();
                List<Instant> times = now.signedAt().stream().limit(signed).toList();
                sql.sql(ADD)
                        .params(
                                reason.name(),
                                now.count() - before.count(),
                                signed,
                                Sql.column("text", times, Instant::toString))
                        .update();
                saved.put(reason, now);
            }
        }
    }
}
