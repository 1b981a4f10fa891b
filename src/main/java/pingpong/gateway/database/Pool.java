package pingpong.gateway.database;

import com.zaxxer.hikari.HikariDataSource;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** Connections kept for one purpose, so that no other can use them up. */
public final class Pool implements AutoCloseable {
    private final HikariDataSource dataSource;
    private final JdbcClient sql;
    private final TransactionTemplate transactions;

    Pool(HikariDataSource dataSource, PlatformTransactionManager transactionManager) {
        this.dataSource = dataSource;
        JdbcTemplate template = new JdbcTemplate(dataSource);
        template.setFetchSize(1000);
        this.sql = JdbcClient.create(template);
        this.transactions = new TransactionTemplate(transactionManager);
    }

    /** Joins the transaction that this thread has open on this pool. Only inside one are rows streamed. */
    public JdbcClient sql() {
        return sql;
    }

    public DataSource dataSource() {
        return dataSource;
    }

    public <T> T inTransaction(Supplier<T> work) {
        return transactions.execute(status -> work.get());
    }

    public void transact(Runnable work) {
        transactions.executeWithoutResult(status -> work.run());
    }

    @Override
    public void close() {
        dataSource.close();
    }
}
