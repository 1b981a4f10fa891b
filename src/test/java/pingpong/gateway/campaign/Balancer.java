package pingpong.gateway.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.ZoneOffset.UTC;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.time.Duration;
import java.time.LocalTime;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import pingpong.gateway.campaign.LoopbackServer.Answer;
import pingpong.gateway.campaign.Node.Life;

/** Passes each push to the least busy live node, and tells the ledger what came of it. */
final class Balancer {
    static final List<String> SIGNED_HEADERS = List.of("date", "digest", "signature");

    private static final Duration OWED_WITHIN = Duration.ofSeconds(10);
    private static final Answer NO_NODE = new Answer(502, "");

    private final List<Node> nodes;
    private final Supplier<Ledger> ledger;
    private final AtomicInteger turn = new AtomicInteger();

    Balancer(List<Node> nodes, Supplier<Ledger> ledger) {
        this.nodes = nodes;
        this.ledger = ledger;
    }

    /** A node that has lost its database stays in service, since its answers are the ones most likely to be late. */
    Optional<Life> choose() {
        int first = turn.getAndIncrement();
        return IntStream.range(0, nodes.size())
                .mapToObj(i -> nodes.get((first + i) % nodes.size()).life())
                .filter(Objects::nonNull)
                .min(Comparator.comparingInt(life -> life.inProgress.get()));
    }

    /** @param headers by their lower-case names */
    Answer pass(Map<String, String> headers, byte[] body) {
        Life life = choose().orElse(null);
        if (life == null) {
            return NO_NODE;
        }
        ledger.get().sending(body);
        long start = System.nanoTime();
        life.inProgress.incrementAndGet();
        try {
            Answer answer = post(headers, body, life);
            ledger.get().answered(body, answer.status(), lasts(life) ? since(start) : Duration.ZERO);
            return answer;
        } catch (IOException e) {
            if (lasts(life)) {
                ledger.get().unanswered.add(e + " after " + since(start).toMillis() + " ms, at " + LocalTime.now(UTC));
            }
            return NO_NODE;
        } finally {
            life.inProgress.decrementAndGet();
        }
    }

    /** This client costs far less than HttpClient, and leaves the processor to the nodes. Streaming, it never resends. */
    private static Answer post(Map<String, String> headers, byte[] body, Life life) throws IOException {
        HttpURLConnection request =
                (HttpURLConnection) life.notifications.toURL().openConnection(Proxy.NO_PROXY);
        request.setConnectTimeout((int) OWED_WITHIN.toMillis());
        request.setReadTimeout((int) OWED_WITHIN.toMillis());
        request.setDoOutput(true);
        request.setFixedLengthStreamingMode(body.length);
        request.setRequestProperty("Content-Type", "application/json");
        SIGNED_HEADERS.forEach(name -> request.setRequestProperty(name, headers.get(name)));
        try (OutputStream out = request.getOutputStream()) {
            out.write(body);
        }
        int status = request.getResponseCode();
        try (InputStream in = status < 400 ? request.getInputStream() : request.getErrorStream()) {
            return new Answer(status, in == null ? "" : new String(in.readAllBytes(), UTF_8));
        }
    }

    private boolean lasts(Life life) {
        return nodes.stream().anyMatch(node -> life.equals(node.life()));
    }

    private static Duration since(long start) {
        return Duration.ofNanos(System.nanoTime() - start);
    }
}
