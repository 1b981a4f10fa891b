package pingpong.gateway.database.continuity;

import java.time.Instant;
import java.util.Optional;
import java.util.function.Consumer;
import pingpong.gateway.database.Pool;
import pingpong.gateway.database.Sql;

/** The stop that follows when the database has gone back. It holds for all nodes, and across restarts. */
public final class Restorations {
    /**
     * The condition for each statement that takes work to judge, query or deliver. Only there is it sure to be about the
     * database that the work comes from.
     */
    public static final String MAY_WORK = "(SELECT gateway.may_work())";

    private static final String CURRENT =
            "SELECT restored_at, cause, incomplete_from FROM gateway.continuity WHERE restored_at IS NOT NULL";

    /** A node that has yet to vouch is not waited for any longer. If it comes back and has lost something, it says so. */
    private static final String BEGIN = """
            WITH excused AS (UPDATE gateway.witness SET awaited = false WHERE awaited)
            UPDATE gateway.continuity
            SET restored_at = coalesce(restored_at, gateway.now()), cause = ?, incomplete_from = least(incomplete_from, ?),
                awaited_since = NULL
            """;

    private static final String END =
            "UPDATE gateway.continuity SET restored_at = NULL, cause = NULL, incomplete_from = NULL";

    private final Pool pool;

    public Restorations(Pool pool) {
        this.pool = pool;
    }

    public Optional<Restoration> current() {
        return read(CURRENT);
    }

    /**
     * Lets all nodes work again. False if they were not stopped.
     *
     * @param audit is told what has ended, in the same transaction
     */
    public boolean resume(Consumer<Restoration> audit) {
        return pool.inTransaction(() -> {
            Optional<Restoration> ended = read(CURRENT + " FOR UPDATE");
            ended.ifPresent(restoration -> {
                pool.sql().sql(END).update();
                audit.accept(restoration);
            });
            return ended.isPresent();
        });
    }

    void begin(Restoration.Sign sign, Instant incompleteFrom) {
        pool.sql().sql(BEGIN).params(sign.name(), Sql.time(incompleteFrom)).update();
    }

    private Optional<Restoration> read(String statement) {
        return pool.sql()
                .sql(statement)
                .query((row, n) -> new Restoration(
                        Sql.instant(row, "restored_at"),
                        Restoration.Sign.valueOf(row.getString("cause")),
                        Sql.instant(row, "incomplete_from")))
                .optional();
    }
}
