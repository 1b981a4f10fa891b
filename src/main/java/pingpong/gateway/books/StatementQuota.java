package pingpong.gateway.books;

import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Database;
import pingpong.gateway.problem.Problem;

/** How much more the comparisons of all nodes may store. Anyone who may read can make one. */
public final class StatementQuota {
    /** A comparison's counts and mapping stay when its findings are removed. */
    private static final int MOST_A_DAY = 1000;

    private static final String USED = """
            SELECT coalesce(sum(octet_length(summary) + CASE WHEN emptied THEN 0 ELSE finding_bytes END), 0) AS bytes,
                   count(*) FILTER (WHERE created_at > gateway.now() - interval '24 hours') AS today
            FROM gateway.statement
            """;
    private static final String LOCK = "SELECT pg_advisory_xact_lock(hashtext('gateway.statement'))";

    private final JdbcClient reports;
    private final long maxBytes;

    /** The bytes that were free when it was read. */
    record Room(long free, long max) {
        void require(long bytes) {
            if (bytes > free) {
                throw Problem.conflict(BooksMessages.COMPARISONS_FULL.with(max >> 20));
            }
        }
    }

    StatementQuota(Database database, BooksSettings settings) {
        this.reports = database.reports().sql();
        this.maxBytes = settings.maxSpace().toBytes();
    }

    /** So that a file that cannot be kept need not be sent first. */
    public void requireSomeRoom() {
        room(reports).require(1);
    }

    Room room(JdbcClient sql) {
        return sql.sql(USED)
                .query((row, n) -> {
                    if (row.getLong("today") >= MOST_A_DAY) {
                        throw Problem.conflict(BooksMessages.TOO_MANY_COMPARISONS.with(MOST_A_DAY));
                    }
                    return new Room(maxBytes - row.getLong("bytes"), maxBytes);
                })
                .single();
    }

    /** No other comparison can take the room until the caller's transaction has ended. */
    void reserve(JdbcClient sql, long bytes) {
        sql.sql(LOCK).query().listOfRows();
        room(sql).require(bytes);
    }
}
