package pingpong.gateway.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntSupplier;
import pingpong.gateway.campaign.LoopbackServer.Answer;
import pingpong.gateway.testing.Push;

/**
 * Sends each acknowledged push again, under new msg_ids. The sandbox could do so, but its extra HTTP call would take
 * the processor from the nodes. A copy that fails is not resent.
 */
final class Copies implements AutoCloseable {
    private final Balancer balancer;
    private final IntSupplier each;
    private final ExecutorService senders = Executors.newFixedThreadPool(128);
    private final AtomicLong pending = new AtomicLong();

    Copies(Balancer balancer, IntSupplier each) {
        this.balancer = balancer;
        this.each = each;
    }

    /** Passes the sandbox's push on, and queues its copies before the sandbox hears of the acknowledgement. */
    Answer passAndCopy(URI callback, Map<String, String> headers, byte[] body) {
        Answer answer = balancer.pass(headers, body);
        int copies = answer.status() == 200 ? each.getAsInt() : 0;
        for (int i = 1; i <= copies; i++) {
            Push copy = Push.raw(new String(body, UTF_8).replace("\"msg_id\":\"", "\"msg_id\":\"copy-" + i + "-of-"));
            pending.incrementAndGet();
            senders.execute(() -> {
                balancer.pass(copy.headers(callback, Instant.now()), copy.body);
                pending.decrementAndGet();
            });
        }
        return answer;
    }

    long pending() {
        return pending.get();
    }

    @Override
    public void close() {
        senders.shutdownNow();
    }
}
