package pingpong.gateway.database;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.settings.InvalidSettings;

/** Keeps a migration from changing the schema under nodes that still run on it. */
record OlderNodes(JdbcClient sql) {
    private static final Logger log = LoggerFactory.getLogger(OlderNodes.class);
    private static final Duration SILENCE = Duration.ofSeconds(20);
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(250);

    /** One statement, so that a node of this version that has just migrated is never taken for an older one. */
    private static final String RECENT = """
            SELECT host, seen_at FROM gateway.node WHERE seen_at > now() - ? * interval '1 second' AND (%s) < ?
            """.formatted(SchemaVersion.INSTALLED);

    private record Heartbeat(String host, Instant at) {}

    /** A node that was killed leaves its last heartbeat behind. Only a further one shows that it is alive. */
    void requireStopped() {
        List<Heartbeat> first = SchemaVersion.installed(sql) == 0 ? List.of() : recent();
        if (first.isEmpty()) {
            return;
        }
        log.info("Waiting up to {} s to see whether a node of an older version still runs", SILENCE.toSeconds());
        long deadline = System.nanoTime() + SILENCE.toNanos();
        for (List<Heartbeat> now = first; !now.isEmpty() && System.nanoTime() - deadline < 0; now = recent()) {
            InvalidSettings.require(
                    first.containsAll(now),
                    "This version must upgrade the database, but an older version still runs on "
                            + String.join(
                                    ", ",
                                    now.stream().map(Heartbeat::host).sorted().toList())
                            + ". Stop every node, and then start the new ones. PingPong resends what it could not"
                            + " deliver in between.");
            LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
        }
    }

    private List<Heartbeat> recent() {
        return sql.sql(RECENT)
                .params(SILENCE.toSeconds(), SchemaVersion.OWN)
                .query((row, n) -> new Heartbeat(row.getString("host"), Sql.instant(row, "seen_at")))
                .list();
    }
}
