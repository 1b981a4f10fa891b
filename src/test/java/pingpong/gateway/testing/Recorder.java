package pingpong.gateway.testing;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.camel.Exchange;
import org.apache.camel.Processor;
import pingpong.gateway.problem.text.Json;
import tools.jackson.databind.JsonNode;

/** The bean "recorder" for tests' routes: it notes each call, then does what the test has arranged for its order. */
public final class Recorder implements Processor {
    private final Map<String, ConcurrentLinkedQueue<Call>> calls = new ConcurrentHashMap<>();
    private final Map<String, Processor> arranged = new ConcurrentHashMap<>();

    public record Call(String route, Map<String, Object> headers, String body) {
        public JsonNode json() {
            return Json.EXACT.readTree(body);
        }

        public String status() {
            return (String) headers.get("orderStatus");
        }

        public String eventId() {
            return (String) headers.get("eventId");
        }
    }

    @Override
    public void process(Exchange exchange) throws Exception {
        String route = exchange.getUnitOfWork().getRoute().getRouteId();
        String key = route + " " + exchange.getMessage().getHeader("orderNo");
        calls.computeIfAbsent(key, unused -> new ConcurrentLinkedQueue<>())
                .add(new Call(
                        route,
                        new TreeMap<>(exchange.getMessage().getHeaders()),
                        exchange.getMessage().getBody(String.class)));
        arranged.getOrDefault(key, unused -> {}).process(exchange);
    }

    public void arrange(String route, String orderNo, Processor behaviour) {
        arranged.put(route + " " + orderNo, behaviour);
    }

    public void fail(String route, String orderNo, Exception failure) {
        arrange(route, orderNo, exchange -> {
            throw failure;
        });
    }

    public void fix(String route, String orderNo) {
        arranged.remove(route + " " + orderNo);
    }

    public List<Call> calls(String route, String orderNo) {
        return List.copyOf(calls.getOrDefault(route + " " + orderNo, new ConcurrentLinkedQueue<>()));
    }

    /** Waits until there have been at least this many. */
    public List<Call> await(String route, String orderNo, int count) {
        return Gateway.await().until(() -> calls(route, orderNo), list -> list.size() >= count);
    }
}
