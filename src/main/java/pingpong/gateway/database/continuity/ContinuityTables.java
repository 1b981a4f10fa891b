package pingpong.gateway.database.continuity;

import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Sql;

/** The statements of a {@link Witness}. They belong in one transaction, which begins with {@link #lock}. */
record ContinuityTables(JdbcClient sql) {
    private static final String LOCK = """
            SELECT pg_postmaster_start_time() AS server, place IS NOT NULL AND place <> gateway.place() AS moved,
                   server IS DISTINCT FROM pg_postmaster_start_time() AS restarted, awaited_since IS NOT NULL AS awaiting,
                   nullif(nullif(current_setting('pingpong.restored', true), ''), restore_mark) AS new_restore_mark
            FROM gateway.continuity FOR UPDATE
            """;

    /** While nodes are awaited, what is known to be complete stays what it was before the first move. */
    private static final String NOTE_CHANGE = """
            UPDATE gateway.continuity
            SET place = gateway.place(), server = pg_postmaster_start_time(),
                restore_mark = current_setting('pingpong.restored', true),
                complete_until = coalesce((SELECT max(seen_at) FROM gateway.witness WHERE awaited_since IS NULL), complete_until)
            """;

    /** Alive by the last moment that this database knows of, however long ago that is. */
    private static final String AWAIT_LIVE_NODES = """
            WITH alive AS (
                UPDATE gateway.witness SET awaited = true
                WHERE running AND seen_at > (SELECT max(seen_at) FROM gateway.witness) - interval '20 seconds')
            UPDATE gateway.continuity SET awaited_since = gateway.now()
            """;

    private static final String VOUCH = """
            INSERT INTO gateway.witness (node, place, server, seen_at, running, awaited)
            VALUES (current_setting('pingpong.node'), gateway.place(), pg_postmaster_start_time(), gateway.now(), ?, false)
            ON CONFLICT (node) DO UPDATE
            SET place = excluded.place, server = excluded.server, seen_at = excluded.seen_at, running = excluded.running,
                awaited = false
            """;

    private static final String END_WAIT_IF_ALL_VOUCHED =
            "UPDATE gateway.continuity SET awaited_since = NULL WHERE NOT EXISTS (SELECT FROM gateway.witness WHERE awaited)";

    /** Long enough for a node that finds the new server only when the JVM's cache of names expires, after 30 s. */
    private static final String IF_WAIT_IS_OVER =
            "SELECT complete_until FROM gateway.continuity WHERE awaited_since < gateway.now() - interval '40 seconds'";

    /** The other nodes may have gone on since, so their later checks say nothing about what this one has lost. */
    private static final String OWN_LAST_CHECK = """
            SELECT coalesce((SELECT seen_at FROM gateway.witness WHERE node = current_setting('pingpong.node')),
                            complete_until) AS complete_until
            FROM gateway.continuity
            """;

    /** A node that is only cut off needs its marks when it comes back. */
    private static final String FORGET_GONE_NODES = """
            WITH marks AS (DELETE FROM gateway.commit_mark WHERE made_at < gateway.now() - interval '30 days')
            DELETE FROM gateway.witness WHERE NOT running OR (NOT awaited AND seen_at < gateway.now() - interval '30 days')
            """;

    /**
     * The database, compared with how the last node left it.
     *
     * @param server when PostgreSQL started
     * @param moved whether it is another cluster, timeline or database, or has been loaded anew
     * @param awaiting whether nodes have yet to vouch after an earlier move
     */
    record Changes(
            Instant server,
            boolean moved,
            boolean restarted,
            boolean awaiting,
            @Nullable String newRestoreMark) {}

    Changes lock() {
        return sql.sql(LOCK)
                .query((row, n) -> new Changes(
                        Sql.instant(row, "server"),
                        row.getBoolean("moved"),
                        row.getBoolean("restarted"),
                        row.getBoolean("awaiting"),
                        row.getString("new_restore_mark")))
                .single();
    }

    void noteChange() {
        sql.sql(NOTE_CHANGE).update();
    }

    void awaitLiveNodes() {
        sql.sql(AWAIT_LIVE_NODES).update();
    }

    boolean hasAll(Set<UUID> marks) {
        return sql.sql("SELECT count(*) FROM gateway.commit_mark WHERE id = ANY (?)")
                        .param(Sql.column("uuid", marks, mark -> mark))
                        .query(Integer.class)
                        .single()
                == marks.size();
    }

    void remove(Set<UUID> marks) {
        sql.sql("DELETE FROM gateway.commit_mark WHERE id = ANY (?)")
                .param(Sql.column("uuid", marks, mark -> mark))
                .update();
    }

    /** Until when the database is known to have all that this node committed. */
    Instant completeUntil() {
        return time(OWN_LAST_CHECK).orElseThrow();
    }

    void vouch(boolean running) {
        sql.sql(VOUCH).param(running).update();
    }

    /** If a node has stayed silent past the deadline: until when the database is known to be complete. */
    Optional<Instant> endWait() {
        sql.sql(END_WAIT_IF_ALL_VOUCHED).update();
        return time(IF_WAIT_IS_OVER);
    }

    void forgetGoneNodes() {
        sql.sql(FORGET_GONE_NODES).update();
    }

    private Optional<Instant> time(String statement) {
        return sql.sql(statement)
                .query((row, n) -> Sql.instant(row, "complete_until"))
                .optional();
    }
}
