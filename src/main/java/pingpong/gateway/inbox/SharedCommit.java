package pingpong.gateway.inbox;

import static pingpong.gateway.database.Sql.column;
import static pingpong.gateway.database.Sql.time;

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
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Database;
import pingpong.gateway.signature.Verdict.Genuine;
import pingpong.gateway.worker.Doorbell;
import pingpong.gateway.worker.Worker;

/** Stores pushes. All that arrive during one commit share the next, so one fsync serves many answers. */
public final class SharedCommit implements AutoCloseable {
    /** PingPong waits ten seconds. */
    private static final Duration PATIENCE = Duration.ofSeconds(8);

    private static final int MOST_BYTES = 4 << 20;
    private static final String STORE = """
            WITH stored AS (
                INSERT INTO gateway.payload (received_at, source, body, signed_text, signature, secret)
                SELECT ?, 'PUSH', * FROM unnest(?::bytea[], ?, ?, ?) RETURNING id, received_at)
            INSERT INTO gateway.inbox (due_at, notification_id) SELECT received_at, id FROM stored
            """;

    private final JdbcClient sql;
    private final Clock clock;
    private final Doorbell judging;
    private final Queue<Push> waiting = new ConcurrentLinkedQueue<>();
    private final Doorbell doorbell = new Doorbell();
    private final Worker writer;

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
    private record Push(byte[] body, Genuine proof, CompletableFuture<Boolean> stored) {}

    SharedCommit(Database database, Inbox inbox, Clock clock) {
        this.sql = database.answers().sql();
        this.clock = clock;
        this.judging = inbox.doorbell();
        this.writer = Worker.start("inbox", doorbell, this::write);
    }

    /** Returns only once the push is durable. After a failure it may or may not be stored; a resend settles that. */
    public void store(byte[] body, Genuine proof) throws ExecutionException, TimeoutException, InterruptedException {
        Push push = new Push(body, proof, new CompletableFuture<>());
        waiting.add(push);
        doorbell.ring();
        try {
            push.stored.get(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            waiting.removeIf(other -> other.stored == push.stored);
            throw new TimeoutException("The database did not commit within " + PATIENCE.toSeconds() + " s");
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
        try {
            sql.sql(STORE)
                    .param(time(clock.instant()))
                    .param(pushes.stream().map(Push::body).toArray(byte[][]::new))
                    .param(column("text", pushes, each -> each.proof.signedText()))
                    .param(column("text", pushes, each -> each.proof.signature()))
                    .param(column("text", pushes, each -> each.proof.secret()))
                    .update();
            pushes.forEach(each -> each.stored.complete(true));
            judging.ring();
        } catch (RuntimeException e) {
            pushes.forEach(each -> each.stored.completeExceptionally(e));
        }
        return Duration.ZERO;
    }

    @Override
    public void close() {
        writer.close();
    }
}
