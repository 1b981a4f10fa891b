package pingpong.gateway.inbox;

import static pingpong.gateway.database.Sql.time;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.Source;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.continuity.CommitMarks;
import pingpong.gateway.database.internal.FailedWrite;
import pingpong.gateway.inbox.internal.InboxQueue;
import pingpong.gateway.signature.Verdict.Genuine;
import pingpong.gateway.tracing.internal.TraceSpan;
import pingpong.gateway.tracing.internal.Tracing;
import pingpong.gateway.worker.Doorbell;
import pingpong.gateway.worker.Worker;

/** Stores pushes. All that arrive during one commit share the next, so one fsync serves many answers. */
public final class SharedCommit implements AutoCloseable {
    private static final int MOST_BYTES = 4 << 20;
    private static final String STORE = """
            WITH stored AS (
                INSERT INTO gateway.payload (received_at, source, body, signed_text, signature, secret, traceparent)
                SELECT ?, 'PUSH', * FROM unnest(?::bytea[], ?, ?, ?, ?) RETURNING id),
            queued AS (INSERT INTO gateway.inbox (due_at, notification_id) SELECT statement_timestamp(), id FROM stored)
            """ + CommitMarks.MARK;

    private final DataSource connections;
    private final CommitMarks marks;
    private final FailedWrite failedWrite;
    private final Clock clock;
    private final Tracing tracing;
    private final InboxQueue queue;
    private final Queue<Push> waiting = new ConcurrentLinkedQueue<>();
    private final Doorbell doorbell = new Doorbell();
    private final Worker writer;
    private volatile @Nullable Writing writing;

    private record Writing(Connection connection, long since) {}

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
    private record Push(
            byte[] body, Genuine proof, @Nullable String traceparent, CompletableFuture<Boolean> stored) {}

    SharedCommit(Database database, InboxQueue queue, FailedWrite failedWrite, Clock clock, Tracing tracing) {
        this.tracing = tracing;
        this.failedWrite = failedWrite;
        this.connections = database.answers().dataSource();
        this.marks = database.marks();
        this.clock = clock;
        this.queue = queue;
        this.writer = Worker.start("inbox", doorbell, this::write);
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
            awaitCommit(new Push(body, proof, storing.traceparent(), new CompletableFuture<>()), arrivedAt);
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
        waiting.add(push);
        doorbell.ring();
        try {
            push.stored.get(arrivedAt + InboxQueue.PATIENCE.toNanos() - System.nanoTime(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException e) {
            waiting.removeIf(other -> other.stored == push.stored);
            abortIfStuck();
            throw new TimeoutException("The database did not commit within " + InboxQueue.PATIENCE.toSeconds() + " s");
        }
    }

    /** The driver's time-out covers only reading; writing to a server that has vanished can block for minutes. */
    private void abortIfStuck() throws SQLException {
        Writing now = writing;
        if (now != null && System.nanoTime() - now.since > InboxQueue.PATIENCE.toNanos()) {
            now.connection.abort(Runnable::run);
        }
    }

    private Duration write() {
        List<Push> pushes = new ArrayList<>();
        Push push;
        for (int bytes = 0; bytes < MOST_BYTES && (push = waiting.poll()) != null; bytes += push.body.length) {
            pushes.add(push);
        }
        if (pushes.isEmpty()) {
            return Duration.ofMinutes(1);
        }
        try (Connection connection = connections.getConnection()) {
            writing = new Writing(connection, System.nanoTime());
            marks.committed(insert(pushes, connection));
            failedWrite.forget();
            pushes.forEach(each -> each.stored.complete(true));
            queue.notePushes(pushes.size());
        } catch (SQLException | RuntimeException e) {
            if (e instanceof SQLException) {
                failedWrite.remember(connection -> insert(pushes, connection));
            }
            pushes.forEach(each -> each.stored.completeExceptionally(e));
        } finally {
            writing = null;
        }
        return Duration.ZERO;
    }

    private CommitMarks.CommitMark insert(List<Push> pushes, Connection connection) throws SQLException {
        try (PreparedStatement store = connection.prepareStatement(STORE)) {
            store.setObject(1, time(clock.instant()));
            store.setObject(2, pushes.stream().map(Push::body).toArray(byte[][]::new));
            store.setObject(3, texts(pushes, Genuine::signedText));
            store.setObject(4, texts(pushes, Genuine::signature));
            store.setObject(5, texts(pushes, Genuine::secret));
            store.setObject(6, pushes.stream().map(Push::traceparent).toArray(String[]::new));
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
        writer.close();
    }
}
