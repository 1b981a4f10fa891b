package pingpong.gateway.handler;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pingpong.gateway.database.DatabaseClock;
import pingpong.gateway.handler.Attempt.State;

/**
 * Moves one handler's deliveries between its queue and its threads, on one thread. What it could not record stays in
 * hand, so an outage of the database that is shorter than the lease causes no second call.
 */
final class DeliveryLoop {
    private static final Logger log = LoggerFactory.getLogger(DeliveryLoop.class);

    /** For retries that fall due, and for what other nodes queue; this node's own results ring the doorbell. */
    private static final Duration POLL = Duration.ofMillis(200);

    private final String name;
    private final HandlerSettings settings;
    private final HandlerQueue queue;
    private final AttemptTrend trend;
    private final AttemptThreads threads;
    private final DatabaseClock clock;
    private final ClaimLimit limit;
    private final Counter delivered;
    private final Counter failed;
    private final List<Attempt> inHand = new ArrayList<>();
    private long renewedAt = System.nanoTime();
    private boolean enlisted;

    DeliveryLoop(
            HandlerEndpoint endpoint, HandlerQueue queue, AttemptThreads threads, HandlerConsumer.Services services) {
        MeterRegistry meters = services.meters();
        this.name = endpoint.name();
        this.settings = endpoint.settings();
        this.queue = queue;
        this.trend = queue.trend();
        this.threads = threads;
        this.clock = services.database().clock();
        this.limit = new ClaimLimit(name, settings, services.clock());
        this.delivered = meters.counter("gateway.attempts", "handler", name, "result", "delivered");
        this.failed = meters.counter("gateway.attempts", "handler", name, "result", "failed");
    }

    /** One round, and how long to rest after it. */
    Duration round(boolean takeMore) {
        for (Attempt attempt : inHand) {
            if (attempt.expire(settings.deadline())) {
                threads.writeOffOne();
                if (threads.isExhausted()) {
                    log.warn(
                            "The handler {} waits for one of its {} hung attempts to return",
                            name,
                            AttemptThreads.MOST_HUNG);
                }
            }
            if (takeMore) {
                attempt.withdrawIfStale();
            } else {
                attempt.withdraw();
            }
        }
        if (!enlisted) {
            queue.enlist();
            enlisted = true;
        }
        settle();
        trend.save(takeMore);
        if (System.nanoTime() - renewedAt > HandlerQueue.LEASE.dividedBy(4).toNanos()) {
            queue.renew(deliveries(inHand));
            renewedAt = System.nanoTime();
        }
        if (takeMore && !threads.isExhausted()) {
            claim();
        }
        Duration spacing = settings.spacing();
        return spacing.isZero() || spacing.compareTo(POLL) > 0 ? POLL : spacing;
    }

    boolean isEmpty() {
        return inHand.isEmpty();
    }

    private void settle() {
        for (Attempt attempt : in(State.FAILED)) {
            LogContext.of(attempt).around(() -> recordFailure(attempt));
            inHand.remove(attempt);
        }
        List<Attempt> done = in(State.DELIVERED);
        if (!settings.transacted()) {
            queue.markDelivered(deliveries(done));
        }
        done.forEach(attempt -> limit.answered(attempt.nanos()));
        if (!done.isEmpty()) {
            trend.succeeded();
        }
        delivered.increment(done.size());
        inHand.removeAll(done);

        List<Attempt> unused = in(State.UNUSED);
        queue.giveBack(deliveries(unused));
        if (!unused.isEmpty()) {
            limit.slowedDown();
        }
        inHand.removeAll(unused);
    }

    private void recordFailure(Attempt attempt) {
        Delivery delivery = attempt.delivery();
        Failure failure = Failure.of(
                Objects.requireNonNull(attempt.failure()),
                attempt.secrets(),
                delivery,
                settings,
                clock.instant(),
                ThreadLocalRandom.current().nextDouble());
        HandlerQueue.AfterFailure after = queue.markFailed(delivery, failure).orElse(null);
        if (after == null) {
            return;
        }
        failed.increment();
        log.warn(
                "Attempt {} failed: handler={} orderNo={} eventId={}; {}. {}",
                delivery.attempt(),
                name,
                delivery.headers().orderNo(),
                delivery.headers().eventId(),
                after.state() == DeliveryState.PENDING
                        ? "next in " + after.nextIn().toMillis() / 1000.0 + " s"
                        : "the delivery is " + after.state(),
                failure.cause());
        if (failure.destinationDown()) {
            limit.failed(delivery.id());
        } else {
            limit.answered(attempt.nanos());
        }
        if (!failure.retryAfter().isZero() || limit.wanted() == 0) {
            inHand.forEach(Attempt::withdraw);
        }
        trend.failed(delivery.id(), limit.isDown());
    }

    private void claim() {
        int room = limit.wanted() - inHand.size();
        if (room > 0) {
            long askedAt = System.nanoTime();
            List<Delivery> claimed = settings.rateLimit() == 0
                    ? queue.claim(room, limit.newestFirst())
                    : queue.claimSpaced(settings.spacing(), limit.newestFirst());
            List<Attempt> attempts = claimed.stream()
                    .map(delivery -> new Attempt(delivery, askedAt))
                    .toList();
            inHand.addAll(attempts);
            threads.run(attempts);
        }
    }

    private List<Attempt> in(State state) {
        return inHand.stream().filter(attempt -> attempt.state() == state).toList();
    }

    private static List<Delivery> deliveries(List<Attempt> attempts) {
        return attempts.stream().map(Attempt::delivery).toList();
    }
}
