package pingpong.gateway.database;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;

/** Finds out whether this node can store a notification, by writing. */
public final class WriteProbe {
    private static final String WRITE = "UPDATE gateway.write_probe SET written_at = gateway.now()";

    /**
     * A commit that waits for a standby heeds no time-out and outlives its client. It is terminated and never
     * cancelled, because a cancelled wait is reported to the client as a successful commit.
     */
    private static final String END_WAITS_FOR_STANDBY = """
            SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity
            WHERE wait_event = 'SyncRep' AND query_start < now() - interval '5 seconds'
              AND datname = current_database() AND usename = session_user
              AND (starts_with(application_name, ?) OR application_name = current_setting('application_name'))
            """;

    private final Pool pool;
    private final FailedWrite failedWrite;

    public WriteProbe(Pool pool, FailedWrite failedWrite) {
        this.pool = pool;
        this.failedWrite = failedWrite;
    }

    /** Throws if a write fails or its commit does not end in time. */
    public void write() throws SQLException {
        try (Connection connection = pool.dataSource().getConnection();
                Statement statement = connection.createStatement()) {
            statement.executeUpdate(WRITE);
            failedWrite.rehearse(connection);
        }
    }

    /** Ends the gateway's backends that are stuck waiting for a synchronous standby. False if there are none. */
    public boolean endWaitsForStandby() {
        return pool.sql()
                        .sql(END_WAITS_FOR_STANDBY)
                        .param(PoolOptions.APPLICATION)
                        .query(Long.class)
                        .single()
                > 0;
    }
}
