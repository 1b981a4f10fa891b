package pingpong.gateway.receive;

import static java.util.Comparator.comparing;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pingpong.gateway.database.DatabaseClock;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.signature.Verdict.Reason;
import pingpong.gateway.signature.Verdict.Refused;

/** This node's refusals: counted, logged now and then, and sampled for each reason, so that a flood hides no other. */
public final class Refusals {
    private static final Logger log = LoggerFactory.getLogger(Refusals.class);
    private static final int KEPT_FOR_EACH_REASON = 20;
    private static final Duration BETWEEN_LOG_LINES = Duration.ofSeconds(10);

    private final DatabaseClock clock;
    private final List<OfReason> byReason;

    public record Sample(Instant at, Reason reason, Message cause, Message remedy) {}

    /**
     * Since this node started.
     *
     * @param signed how many of them may have come from PingPong
     * @param signedAt when the latest of those came, newest first
     */
    record Tally(long count, long signed, List<Instant> signedAt) {}

    Refusals(DatabaseClock clock, MeterRegistry meters) {
        this.clock = clock;
        this.byReason = Stream.of(Reason.values())
                .map(reason -> new OfReason(meters.counter("gateway.refusals", "reason", reason.name())))
                .toList();
    }

    /** Newest first. */
    public List<Sample> recent() {
        return byReason.stream()
                .flatMap(each -> each.samples().stream())
                .sorted(comparing(Sample::at).reversed())
                .toList();
    }

    /** @param signed false for what is plainly a stranger's, which is no sign of a fault here */
    void add(Refused refused, boolean signed) {
        of(refused.reason())
                .add(new Sample(clock.instant(), refused.reason(), refused.cause(), refused.remedy()), signed);
    }

    Tally tally(Reason reason) {
        return of(reason).tally();
    }

    @SuppressWarnings("EnumOrdinal") // The list is made from values().
    private OfReason of(Reason reason) {
        return byReason.get(reason.ordinal());
    }

    private static final class OfReason {
        private final Counter counter;
        private final Deque<Sample> samples = new ArrayDeque<>();
        private Instant loggedAt = Instant.EPOCH;
        private final Deque<Instant> signedAt = new ArrayDeque<>();
        private long count;
        private long signed;

        OfReason(Counter counter) {
            this.counter = counter;
        }

        synchronized void add(Sample sample, boolean isSigned) {
            if (isSigned) {
                signed++;
                signedAt.addFirst(sample.at);
                if (signedAt.size() > KEPT_FOR_EACH_REASON) {
                    signedAt.removeLast();
                }
            }
            counter.increment();
            count++;
            samples.addFirst(sample);
            if (samples.size() > KEPT_FOR_EACH_REASON) {
                samples.removeLast();
            }
            if (Duration.between(loggedAt, sample.at).abs().compareTo(BETWEEN_LOG_LINES) >= 0) {
                loggedAt = sample.at;
                log.warn(
                        "Refused a request ({}, {} so far): {}. Remedy: {}",
                        sample.reason,
                        count,
                        sample.cause,
                        sample.remedy);
            }
        }

        synchronized List<Sample> samples() {
            return List.copyOf(samples);
        }

        synchronized Tally tally() {
            return new Tally(count, signed, List.copyOf(signedAt));
        }
    }
}
