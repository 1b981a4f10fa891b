package pingpong.gateway.sandbox;

import static java.util.concurrent.TimeUnit.MICROSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.List;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicLong;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.sandbox.Ledger.Count;
import tools.jackson.databind.node.ObjectNode;

/** Pushes an order's result with its faults, and resends on PingPong's schedule until it is acknowledged. */
final class Pushes implements AutoCloseable {
    private static final List<Integer> RESEND_SECONDS =
            List.of(10, 30, 60, 120, 300, 600, 1200, 2400, 3600, 7200, 14_400, 28_800, 43_200, 64_800, 86_400);

    private record Push(Subject subject, String msgId, String msg, boolean forged, Runnable onAcknowledged) {}

    private final Ledger ledger;
    private final Courier courier;
    private final Signatures genuine;
    private final Signatures forged;
    private final int speed;
    private final ScheduledThreadPoolExecutor senders;
    private final AtomicLong msgIds = new AtomicLong();
    private final AtomicLong pending = new AtomicLong();

    Pushes(SandboxSettings settings, Ledger ledger, Courier courier) {
        this.ledger = ledger;
        this.courier = courier;
        genuine = new Signatures(settings.appId(), settings.appSecret());
        forged = new Signatures(settings.appId(), "not " + settings.appSecret());
        speed = settings.speed();
        senders = new ScheduledThreadPoolExecutor(
                settings.connections(),
                new CustomizableThreadFactory("sandbox-push-"),
                new ThreadPoolExecutor.DiscardPolicy());
    }

    void announce(Ledger.Entry entry) {
        Subject subject = entry.order().subject();
        Set<Fault> faults = entry.faults();
        Messages messages = entry.messages();
        if (faults.contains(Fault.FORGE)) {
            begin(subject, messages.opposite(), true, () -> {});
        }
        if (faults.contains(Fault.DROP)) {
            return;
        }
        boolean altered = faults.contains(Fault.ALTER);
        for (int copies = faults.contains(Fault.REPEAT) ? 3 : 1; copies > 0; copies--) {
            begin(subject, altered ? messages.altered() : messages.push(), false, () -> {
                if (!altered) {
                    ledger.acknowledged(entry.order());
                }
                if (faults.contains(Fault.REORDER)) {
                    begin(subject, messages.olderNews(), false, () -> {});
                }
            });
        }
    }

    long pending() {
        return pending.get();
    }

    private void begin(Subject subject, ObjectNode msg, boolean isForged, Runnable onAcknowledged) {
        pending.incrementAndGet();
        Push push = new Push(subject, "sandbox-" + msgIds.incrementAndGet(), Json.write(msg), isForged, onAcknowledged);
        senders.execute(() -> attempt(push, 1));
    }

    private void attempt(Push push, int sendCount) {
        byte[] body = Json.EXACT.writeValueAsBytes(Json.EXACT
                .createObjectNode()
                .put("event_type", push.subject.eventType())
                .put("msg", push.msg)
                .put("msg_id", push.msgId)
                .put("send_count", sendCount)
                .put("version", System.currentTimeMillis()));
        Count outcome;
        try {
            outcome = courier.post(body, push.forged ? forged : genuine);
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
            return;
        }
        ledger.add(Count.PUSHES);
        if (push.forged && (outcome == Count.ACKNOWLEDGED || outcome == Count.REFUSED)) {
            ledger.add(outcome == Count.REFUSED ? Count.FORGERIES_REFUSED : Count.FORGERIES_ACKNOWLEDGED);
        } else {
            ledger.add(outcome);
            if (outcome == Count.ACKNOWLEDGED) {
                push.onAcknowledged.run();
            } else if (sendCount > RESEND_SECONDS.size()) {
                ledger.add(Count.ABANDONED);
            } else {
                long wait = SECONDS.toMicros(RESEND_SECONDS.get(sendCount - 1)) / speed;
                Future<?> unused = senders.schedule(() -> attempt(push, sendCount + 1), wait, MICROSECONDS);
                return;
            }
        }
        pending.decrementAndGet();
    }

    @Override
    public void close() {
        senders.shutdownNow();
    }
}
