package pingpong.gateway.receive.inbox;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.catalog.Source;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.FailedWrite;
import pingpong.gateway.database.continuity.CommitMarks;
import pingpong.gateway.problem.text.ExceptionMessages;
import pingpong.gateway.settings.tracing.TraceSpan;
import pingpong.gateway.settings.tracing.Tracing;
import pingpong.gateway.settings.worker.GroupCommit;
import pingpong.gateway.signature.Verdict.Genuine;

/** Stores pushes. Those that arrive together share a commit. */
public final class StorePush implements AutoCloseable {
    /** How long a push waits for its commit before it is refused. PingPong waits ten seconds. */
    private static final Duration PATIENCE = Duration.ofSeconds(8);

    private static final int MOST_BYTES = 4 << 20;
    private static final String STORE = """
            WITH given AS MATERIALIZED (
                SELECT nextval('gateway.payload_id_seq') AS id, *
                FROM unnest(?::bytea[], ?, ?, ?, ?, ?, ?) AS push (body, signed_text, signature, secret, traceparent, kind, order_no)),
            stored AS (
                INSERT INTO gateway.payload (id, received_at, source, body, signed_text, signature, secret, traceparent)
                OVERRIDING SYSTEM VALUE SELECT id, gateway.now(), 'PUSH', body, signed_text, signature, secret, traceparent FROM given),
            queued AS (
                INSERT INTO gateway.inbox (due_at, keyed_by, notification_id, kind, order_no, bytes, costly)
                SELECT gateway.now(), ?, id, kind, order_no, octet_length(body), octet_length(body) > %d FROM given)
            """.formatted(InboxQueue.COSTLY_BYTES) + CommitMarks.MARK;

    private final DataSource connections;
    private final CommitMarks marks;
    private final FailedWrite failedWrite;
    private final Tracing tracing;
    private final Inbox inbox;
    private final Catalog catalog;
    private final GroupCommit<Push, Boolean> commits;
    private volatile @Nullable Writing writing;

    private record Writing(Connection connection, long since) {}

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
    private record Push(
            byte[] body,
            OrderKey order,
            Genuine proof,
            @Nullable String traceparent) {}

    StorePush(Database database, Inbox inbox, Catalog catalog, FailedWrite failedWrite, Tracing tracing) {
        this.tracing = tracing;
        this.failedWrite = failedWrite;
        this.connections = database.answers().dataSource();
        this.marks = database.marks();
        this.inbox = inbox;
        this.catalog = catalog;
        this.commits = new GroupCommit<>("inbox", push -> push.body.length, MOST_BYTES, this::write);
    }

    /** Returns only once the push is durable. After a failure it may or may not be stored; a resend settles that. */
    public void store(byte[] body, Genuine proof, long arrivedAt)
            throws SQLException, ExecutionException, TimeoutException, InterruptedException {
        // The signature does not cover a sender's trace header, so each push begins a trace of its own.
        TraceSpan receiving = tracing.start(Tracing.Step.RECEIVE, null, arrivedAt);
        TraceSpan storing =
                tracing.start(Tracing.Step.STORE, receiving.traceparent()).with("source", Source.PUSH);
        Exception failure = null;
        try {
            awaitCommit(new Push(body, catalog.orderOf(body), proof, storing.traceparent()), arrivedAt);
        } catch (Exception e) {
            failure = e;
            throw e;
        } finally {
            storing.end(failure);
            receiving.end(failure);
        }
    }

    private void awaitCommit(Push push, long arrivedAt)
            throws SQLException, ExecutionException, TimeoutException, InterruptedException {
        Future<Boolean> stored = commits.add(push);
        try {
            stored.get(arrivedAt + PATIENCE.toNanos() - System.nanoTime(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException e) {
            commits.withdraw(stored);
            abortIfStuck();
            throw ExceptionMessages.create(
                    TimeoutException::new, InboxMessages.COMMIT_TOO_SLOW.with(PATIENCE.toSeconds()));
        }
    }

    /** The driver's time-out covers only reading; writing to a server that has vanished can block for minutes. */
    private void abortIfStuck() throws SQLException {
        Writing now = writing;
        if (now != null && System.nanoTime() - now.since > PATIENCE.toNanos()) {
            now.connection.abort(Runnable::run);
        }
    }

    private List<Boolean> write(List<Push> pushes) throws SQLException {
        try (Connection connection = connections.getConnection()) {
            writing = new Writing(connection, System.nanoTime());
            marks.committed(insert(pushes, connection));
            failedWrite.forget();
            inbox.doorbell().ring();
            return Collections.nCopies(pushes.size(), true);
        } catch (SQLException e) {
            failedWrite.remember(connection -> insert(pushes, connection));
            throw e;
        } finally {
            writing = null;
        }
    }

    private CommitMarks.CommitMark insert(List<Push> pushes, Connection connection) throws SQLException {
        try (PreparedStatement store = connection.prepareStatement(STORE)) {
            store.setObject(1, pushes.stream().map(Push::body).toArray(byte[][]::new));
            store.setObject(2, texts(pushes, Genuine::signedText));
            store.setObject(3, texts(pushes, Genuine::signature));
            store.setObject(4, texts(pushes, Genuine::secret));
            store.setObject(5, pushes.stream().map(Push::traceparent).toArray(String[]::new));
            store.setObject(6, pushes.stream().map(push -> push.order.kind()).toArray(String[]::new));
            store.setObject(7, pushes.stream().map(push -> push.order.orderNo()).toArray(String[]::new));
            store.setObject(8, catalog.fingerprint());
            try (ResultSet mark = store.executeQuery()) {
                mark.next();
                return CommitMarks.read(mark);
            }
        }
    }

    private static String[] texts(List<Push> pushes, Function<Genuine, String> part) {
        return pushes.stream().map(Push::proof).map(part).toArray(String[]::new);
    }

    @Override
    public void close() {
        commits.close();
    }
}
