package pingpong.gateway.database;

import static java.util.Objects.requireNonNullElse;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * The last notifications that this node could not store. A full disk refuses only some writes, so these very ones
 * are tried again to learn whether the trouble is over.
 */
public final class FailedWrite {
    /** Statements that can be run again. */
    @FunctionalInterface
    public interface RepeatableWrite {
        void runOn(Connection connection) throws SQLException;
    }

    private final AtomicReference<@Nullable RepeatableWrite> last = new AtomicReference<>();

    public void remember(RepeatableWrite write) {
        last.set(write);
    }

    public void forget() {
        last.set(null);
    }

    /** Stores nothing: its sender was answered with a failure, and sends it again. */
    void rehearse(Connection connection) throws SQLException {
        RepeatableWrite write = last.get();
        if (write != null) {
            connection.setAutoCommit(false);
            try {
                write.runOn(connection);
            } catch (SQLException e) {
                if (!blamesValues(e)) {
                    throw e;
                }
            }
            connection.rollback();
            last.compareAndSet(write, null);
        }
    }

    /** Such a failure says nothing about the database, and would never pass. */
    private static boolean blamesValues(SQLException failure) {
        return requireNonNullElse(failure.getSQLState(), "").startsWith("22");
    }
}
