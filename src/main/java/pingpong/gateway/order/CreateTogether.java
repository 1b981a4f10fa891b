package pingpong.gateway.order;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.springframework.dao.DataAccessException;
import org.springframework.dao.DataIntegrityViolationException;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.database.Pool;
import pingpong.gateway.order.internal.RegistrationRequest;
import pingpong.gateway.worker.Doorbell;
import pingpong.gateway.worker.Worker;

/** Creates unknown orders for many callers. All that arrive during one commit share the next, as pushes do. */
final class CreateTogether implements AutoCloseable {
    private static final int MOST = 200;

    /** A caller whose turn has not come by then goes ahead alone, so that one slow statement does not stop them all. */
    private static final Duration PATIENCE = Duration.ofSeconds(1);

    private final CreateOrders create;
    private final Pool pool;
    private final BlockingQueue<Caller> waiting = new LinkedBlockingQueue<>();
    private final Doorbell doorbell = new Doorbell();
    private final Worker writer;

    private record Caller(RegistrationRequest request, CompletableFuture<Boolean> created) {}

    CreateTogether(CreateOrders create, Pool pool) {
        this.create = create;
        this.pool = pool;
        this.writer = Worker.start("registrations", doorbell, this::write);
    }

    /** Whether it was created. Outside a transaction, that is then committed. */
    boolean ifUnknown(RegistrationRequest request) {
        if (pool.isInTransaction()) {
            return alone(request);
        }
        Caller caller = new Caller(request, new CompletableFuture<>());
        waiting.add(caller);
        doorbell.ring();
        try {
            try {
                return caller.created.get(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
            } catch (TimeoutException e) {
                // Once it has been taken, the pool's time limits end the wait.
                return waiting.remove(caller) ? alone(request) : caller.created.get();
            }
        } catch (InterruptedException e) {
            waiting.remove(caller);
            Thread.currentThread().interrupt();
            throw new IllegalStateException("The registration was interrupted, and may or may not be stored", e);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof DataAccessException outage
                    && !(outage instanceof DataIntegrityViolationException)) {
                throw outage;
            }
            // It may have been another caller's values that failed.
            return alone(request);
        }
    }

    private boolean alone(RegistrationRequest request) {
        return !create.ifUnknown(List.of(request)).isEmpty();
    }

    private Duration write() {
        List<Caller> callers = new ArrayList<>();
        if (waiting.drainTo(callers, MOST) == 0) {
            return Duration.ofMinutes(1);
        }
        Map<OrderKey, RegistrationRequest> firstOfEach = new HashMap<>();
        try {
            callers.forEach(caller ->
                    firstOfEach.putIfAbsent(caller.request.registration().key(), caller.request));
            Set<OrderKey> created = new HashSet<>(create.ifUnknown(List.copyOf(firstOfEach.values())));
            // For a second caller, the order is known by now.
            callers.forEach(caller -> caller.created.complete(
                    created.remove(caller.request.registration().key())));
        } catch (RuntimeException | Error e) {
            callers.forEach(caller -> caller.created.completeExceptionally(e));
        }
        return Duration.ZERO;
    }

    @Override
    public void close() {
        writer.close();
    }
}
