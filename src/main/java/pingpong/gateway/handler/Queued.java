package pingpong.gateway.handler;

import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * What a replay or a backfill queued, or in a dry run would queue.
 *
 * @param keys the deliveries' ids; in the dry run of a backfill, the results' keys
 * @param outOfOrder how many of the selection would reach the handler after a newer result of their order. They are
 *     queued, and are among {@code keys}, only if the operator chose that
 */
record Queued(List<String> keys, long outOfOrder) {
    static final String IS_TAKEN = "(:outOfOrder OR NOT follows_newer)";

    /** Ends a statement that has named its selection {@code candidate}. */
    static final String COUNT = "SELECT coalesce(array_agg(key) FILTER (WHERE " + IS_TAKEN
            + "), '{}'), count(*) FILTER (WHERE follows_newer) FROM candidate";

    static Queued by(JdbcClient.StatementSpec statement) {
        return statement
                .query((row, n) -> new Queued(List.of((String[]) row.getArray(1).getArray()), row.getLong(2)))
                .single();
    }

    long count() {
        return keys.size();
    }
}
