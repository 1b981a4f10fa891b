package pingpong.gateway.handler.internal;

import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * What a replay or a backfill queued, or in a dry run would queue.
 *
 * @param outOfOrder how many of the selection would reach the handler after a newer result of their order. They are
 *     queued, and are part of {@code count}, only if the operator chose that
 */
public record Queued(long count, long outOfOrder) {
    static final String IS_TAKEN = "(:outOfOrder OR NOT follows_newer)";

    /** Ends a statement that has named its selection {@code candidate}. */
    static final String COUNT =
            "SELECT count(*) FILTER (WHERE " + IS_TAKEN + "), count(*) FILTER (WHERE follows_newer) FROM candidate";

    static Queued by(JdbcClient.StatementSpec statement) {
        return statement
                .query((row, n) -> new Queued(row.getLong(1), row.getLong(2)))
                .single();
    }
}
