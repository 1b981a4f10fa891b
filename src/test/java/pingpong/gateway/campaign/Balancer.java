package pingpong.gateway.campaign;

import static java.time.ZoneOffset.UTC;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.LocalTime;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import pingpong.gateway.campaign.LoopbackServer.Answer;
import pingpong.gateway.campaign.Node.Life;
import pingpong.gateway.testing.Push;

/** Passes each of the sandbox's pushes to the least busy live node, and tells the ledger what came of it. */
final class Balancer implements LoopbackServer.Responder {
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
        return choose(any -> true);
    }

    Optional<Life> choose(Predicate<Life> suitable) {
        int first = turn.getAndIncrement();
        return IntStream.range(0, nodes.size())
                .mapToObj(i -> nodes.get((first + i) % nodes.size()).life())
                .filter(Objects::nonNull)
                .filter(suitable)
                .min(Comparator.comparingInt(life -> life.inProgress.get()));
    }

    @Override
    public Answer answer(HttpExchange push, byte[] body) throws InterruptedException {
        Life life = choose().orElse(null);
        if (life == null) {
            return NO_NODE;
        }
        HttpRequest.Builder request = HttpRequest.newBuilder(life.notifications)
                .timeout(OWED_WITHIN)
                .POST(HttpRequest.BodyPublishers.ofByteArray(body));
        for (String name : List.of("Content-Type", "Date", "Digest", "Signature")) {
            request.header(name, push.getRequestHeaders().getFirst(name));
        }
        ledger.get().sending(body);
        long start = System.nanoTime();
        life.inProgress.incrementAndGet();
        try {
            HttpResponse<String> answer = Push.HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
            ledger.get().answered(body, answer.statusCode(), lasts(life) ? since(start) : Duration.ZERO);
            return new Answer(answer.statusCode(), answer.body());
        } catch (IOException e) {
            if (lasts(life)) {
                ledger.get().unanswered.add(e + " after " + since(start).toMillis() + " ms, at " + LocalTime.now(UTC));
            }
            return NO_NODE;
        } finally {
            life.inProgress.decrementAndGet();
        }
    }

    private boolean lasts(Life life) {
        return nodes.stream().anyMatch(node -> life.equals(node.life()));
    }

    private static Duration since(long start) {
        return Duration.ofNanos(System.nanoTime() - start);
    }
}
