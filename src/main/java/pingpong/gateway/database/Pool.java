package pingpong.gateway.database;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.jdbc.support.SQLExceptionTranslator;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.TransactionExecution;
import org.springframework.transaction.TransactionSystemException;
import org.springframework.transaction.support.TransactionCallback;
import org.springframework.transaction.support.TransactionTemplate;
import pingpong.gateway.database.continuity.CommitMarks;

/** Connections kept for one purpose, so that no other can use them up. */
public final class Pool implements AutoCloseable {
    private final HikariDataSource dataSource;
    private final JdbcClient sql;
    private final TransactionTemplate transactions;
    private final TransactionTemplate joining;

    Pool(HikariDataSource dataSource, CommitMarks marks) {
        this.dataSource = dataSource;
        JdbcTemplate template = new JdbcTemplate(dataSource);
        template.setFetchSize(1000);
        SQLExceptionTranslator usual = template.getExceptionTranslator();
        template.setExceptionTranslator((task, statement, failure) -> PoolOptions.isReadOnly(failure)
                ? new DataAccessResourceFailureException("The database is read-only", failure)
                : usual.translate(task, statement, failure));
        this.sql = JdbcClient.create(template);
        JdbcTransactionManager manager = new MarkingTransactions(dataSource, sql, marks);
        this.transactions = new TransactionTemplate(manager);
        this.joining = new TransactionTemplate(manager);
        joining.setPropagationBehavior(TransactionDefinition.PROPAGATION_SUPPORTS);
    }

    /** Joins the transaction that this thread has open on this pool. Only inside one are rows streamed. */
    public JdbcClient sql() {
        return sql;
    }

    public DataSource dataSource() {
        return dataSource;
    }

    /** Whether this thread has a transaction open on this pool. One on another data source does not count. */
    public boolean isInTransaction() {
        return joining.execute(TransactionExecution::hasTransaction);
    }

    public <T> T inTransaction(Supplier<T> work) {
        return execute(status -> work.get());
    }

    /** Tells what the work would do. It must not be called within a transaction. */
    public <T> T inRolledBackTransaction(Supplier<T> work) {
        return execute(status -> {
            status.setRollbackOnly();
            return work.get();
        });
    }

    private <T> T execute(TransactionCallback<T> work) {
        try {
            return transactions.execute(work);
        } catch (TransactionSystemException e) {
            // A commit or rollback on a lost connection fails like this, and hides the failure that said so.
            throw new DataAccessResourceFailureException("The transaction lost its connection", e);
        }
    }

    public void transact(Runnable work) {
        inTransaction(() -> {
            work.run();
            return true;
        });
    }

    /** Closes a connection that another thread is using, which rolls its transaction back and frees its place. */
    public void abort(Connection connection) {
        dataSource.evictConnection(connection);
    }

    @Override
    public void close() {
        dataSource.close();
    }
}
