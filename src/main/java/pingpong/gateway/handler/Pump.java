package pingpong.gateway.handler;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pingpong.gateway.handler.Attempt.State;

/**
 * Moves one handler's deliveries between its queue and its runners, on one thread. What it could not record stays in
 * hand, so an outage of the database that is shorter than the lease causes no second call.
 */
final class Pump {
    private static final Logger log = LoggerFactory.getLogger(Pump.class);

    /** For retries that fall due, and for what other nodes queue; this node's own results ring the doorbell. */
    private static final Duration POLL = Duration.ofMillis(200);

    private final String name;
    private final HandlerSettings settings;
    private final HandlerQueue queue;
    private final Runners runners;
    private final Clock clock;
    private final Pace pace;
    private final Counter delivered;
    private final Counter failed;
    private final List<Attempt> inHand = new ArrayList<>();
    private long renewedAt = System.nanoTime();
    private boolean enlisted;

    Pump(HandlerEndpoint endpoint, HandlerQueue queue, Runners runners, Clock clock, MeterRegistry meters) {
        this.name = endpoint.name();
        this.settings = endpoint.settings();
        this.queue = queue;
        this.runners = runners;
        this.clock = clock;
        this.pace = new Pace(name, settings, clock);
        this.delivered = meters.counter("gateway.attempts", "handler", name, "result", "delivered");
        this.failed = meters.counter("gateway.attempts", "handler", name, "result", "failed");
    }

    /** One round, and how long to rest after it. */
    Duration round(boolean takeMore) {
        for (Attempt attempt : inHand) {
            if (attempt.expire(settings.deadline())) {
                runners.writeOffOne();
                if (runners.isExhausted()) {
                    log.warn("The handler {} waits for one of its {} hung attempts to return", name, Runners.MOST_HUNG);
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
        if (System.nanoTime() - renewedAt > HandlerQueue.LEASE.dividedBy(4).toNanos()) {
            queue.renew(deliveries(inHand));
            renewedAt = System.nanoTime();
        }
        if (takeMore && !runners.isExhausted()) {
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
            recordFailure(attempt);
            inHand.remove(attempt);
        }
        List<Attempt> done = in(State.DELIVERED);
        if (!settings.transacted()) {
            queue.markDelivered(deliveries(done));
        }
        done.forEach(attempt -> pace.answered(attempt.nanos()));
        delivered.increment(done.size());
        inHand.removeAll(done);

        List<Attempt> unused = in(State.UNUSED);
        queue.giveBack(deliveries(unused));
        if (!unused.isEmpty()) {
            pace.slowedDown();
        }
        inHand.removeAll(unused);
    }

    private void recordFailure(Attempt attempt) {
        Delivery delivery = attempt.delivery();
        Failure failure = Failure.of(
                Objects.requireNonNull(attempt.failure()),
                delivery,
                settings,
                clock.instant(),
                ThreadLocalRandom.current().nextDouble());
        if (!queue.markFailed(delivery, failure)) {
            return;
        }
        failed.increment();
        Duration retryIn = failure.retryIn();
        log.warn(
                "Attempt {} failed: handler={} orderNo={} eventId={}; {}. {}",
                delivery.attempt(),
                name,
                delivery.headers().orderNo(),
                delivery.headers().eventId(),
                retryIn == null ? "the delivery is DEAD" : "next in " + retryIn.toMillis() / 1000.0 + " s",
                failure.error());
        if (failure.destinationDown()) {
            pace.failed(delivery.id());
        } else {
            pace.answered(attempt.nanos());
        }
        if (!failure.retryAfter().isZero() || pace.wanted() == 0) {
            inHand.forEach(Attempt::withdraw);
        }
    }

    private void claim() {
        int room = pace.wanted() - inHand.size();
        if (room > 0) {
            long askedAt = System.nanoTime();
            List<Delivery> claimed = settings.rateLimit() == 0
                    ? queue.claim(room, pace.newestFirst())
                    : queue.claimSpaced(settings.spacing(), pace.newestFirst());
            List<Attempt> attempts = claimed.stream()
                    .map(delivery -> new Attempt(delivery, askedAt))
                    .toList();
            inHand.addAll(attempts);
            runners.run(attempts);
        }
    }

    private List<Attempt> in(State state) {
        return inHand.stream().filter(attempt -> attempt.state() == state).toList();
    }

    private static List<Delivery> deliveries(List<Attempt> attempts) {
        return attempts.stream().map(Attempt::delivery).toList();
    }
}
