package pingpong.gateway.handler;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import javax.sql.DataSource;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.Pool;
import pingpong.gateway.settings.InvalidSettings;

/** Commits a route's SQL together with its delivery, on connections that no other handler shares. */
final class HandlerTransaction implements AutoCloseable {
    private final DataSource seenByRoutes;
    private final HandlerQueue queue;
    private final Pool pool;

    HandlerTransaction(HandlerEndpoint endpoint, Database database, HandlerQueue queue) {
        this.seenByRoutes = database.sharedWithRoutes()
                .orElseThrow(() -> new InvalidSettings("handler:" + endpoint.name() + " cannot be transacted while"
                        + " gateway.database.url keeps the gateway in another database than the application's"));
        this.queue = queue;
        // The server ends what outlives the deadline, so that its locks do not hold up the next attempt.
        Duration deadline = endpoint.settings().deadline();
        this.pool = database.open(
                "handler-" + endpoint.name(),
                endpoint.settings().concurrency() + AttemptThreads.MOST_HUNG / 8,
                deadline.plusSeconds(5),
                "SET statement_timeout = %1$d; SET idle_in_transaction_session_timeout = %1$d;"
                        .formatted(deadline.toMillis()));
    }

    void run(Attempt attempt, Runnable route) {
        pool.transact(() -> {
            // Steps that use the application's data source thereby get this transaction's connection.
            TransactionSynchronizationManager.bindResource(
                    seenByRoutes, requireNonNull(TransactionSynchronizationManager.getResource(pool.dataSource())));
            try {
                route.run();
            } finally {
                TransactionSynchronizationManager.unbindResource(seenByRoutes);
            }
            if (attempt.state() != Attempt.State.RUNNING || !queue.markDelivered(pool, attempt.delivery())) {
                throw new IllegalStateException(
                        "The attempt was rolled back, because the delivery was dismissed or passed to another attempt");
            }
        });
    }

    @Override
    public void close() {
        pool.close();
    }
}
