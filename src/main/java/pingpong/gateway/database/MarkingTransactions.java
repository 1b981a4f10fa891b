package pingpong.gateway.database;

import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.support.DefaultTransactionStatus;
import pingpong.gateway.database.continuity.CommitMarks;

/** Commits each transaction with a mark, so that this node notices if the database ever loses it. */
@SuppressWarnings("serial") // It is never serialised.
final class MarkingTransactions extends JdbcTransactionManager {
    private final JdbcClient sql;
    private final CommitMarks marks;

    MarkingTransactions(DataSource source, JdbcClient sql, CommitMarks marks) {
        super(source);
        this.sql = sql;
        this.marks = marks;
    }

    @Override
    protected void doCommit(DefaultTransactionStatus status) {
        marks.commit(sql, () -> super.doCommit(status));
    }
}
