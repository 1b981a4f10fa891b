package pingpong.gateway.database.continuity;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Sql;

/**
 * What this node has seen committed. Each commit takes a row with it, and the node remembers that row. A database only
 * ever loses its latest commits, so a mark that is still there also stands for all that came before it.
 */
public final class CommitMarks {
    /** Ends a statement that commits by itself. Its one row is for {@link #read}. */
    public static final String MARK =
            "INSERT INTO gateway.commit_mark DEFAULT VALUES RETURNING id, pg_postmaster_start_time() AS server";

    private static final String MARK_IF_WRITTEN =
            "SELECT gateway.mark_commit() AS id, pg_postmaster_start_time() AS server";

    private final Set<UUID> seen = new HashSet<>();
    private @Nullable Instant server;
    private @Nullable Instant formerServer;

    /**
     * @param id null if the transaction needs none
     * @param server when the PostgreSQL that took it started
     */
    public record CommitMark(@Nullable UUID id, Instant server) {}

    public static CommitMark read(ResultSet row) throws SQLException {
        return new CommitMark(row.getObject("id", UUID.class), Sql.instant(row, "server"));
    }

    /** Commits this thread's transaction together with a mark. */
    public void commit(JdbcClient sql, Runnable commit) {
        CommitMark mark = sql.sql(MARK_IF_WRITTEN).query((row, n) -> read(row)).single();
        commit.run();
        committed(mark);
    }

    /** To be called before anyone is told of the commit. It fails if the node has vouched for another server by now. */
    public synchronized void committed(CommitMark mark) {
        if (mark.id() == null) {
            return;
        }
        if (mark.server().equals(formerServer)) {
            throw new DataAccessResourceFailureException("The commit was made on a server that is no longer in use");
        }
        seen.add(mark.id());
    }

    /** Those that this server must have. From here on, the server before it can add no more. */
    synchronized Set<UUID> expectedOn(Instant current) {
        if (!current.equals(server)) {
            formerServer = server;
            server = current;
        }
        return Set.copyOf(seen);
    }

    /** Once a later mark stands for them. */
    synchronized void forget(Set<UUID> marks) {
        seen.removeAll(marks);
    }
}
