package pingpong.gateway.cli;

import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pingpong.gateway.text.Text;
import tools.jackson.databind.JsonNode;

/** Follows one notification through the API, and prints its outcome and deliveries. */
final class FollowNotification {
    private static final long POLL_MILLIS = 100;

    private final ApiClient api;
    private final PrintWriter out;
    private final Set<String> earlier = new HashSet<>();
    private final Set<String> others = new HashSet<>();

    /** Made before sending, so that wrong credentials send nothing and an earlier copy is not taken for this one. */
    FollowNotification(ApiClient api, PrintWriter out) throws InterruptedException {
        this.api = api;
        this.out = out;
        api.read("/notifications").path("items").forEach(item -> earlier.add(text(item, "id")));
    }

    /** Whether it ended well: not held, and any deliveries made. */
    boolean toItsEnd(byte[] body, Duration timeout) throws InterruptedException {
        long deadline = System.nanoTime() + timeout.toNanos();
        Optional<JsonNode> judged = find(body);
        while (judged.isEmpty() && pause(deadline)) {
            judged = find(body);
        }
        if (judged.isEmpty()) {
            out.println("Not processed in time. Is the route gateway-dispatch running, and is --api this gateway's?");
            return false;
        }
        JsonNode notification = judged.get();
        print(notification, "outcome", "reason", "kind", "orderNo", "status");
        if (!text(notification, "outcome").equals("ROUTED")) {
            print(notification, "detail");
            return !text(notification, "outcome").equals("HELD");
        }
        List<JsonNode> deliveries = deliveries(notification);
        while (deliveries.stream().anyMatch(delivery -> isIn(delivery, "PENDING")) && pause(deadline)) {
            deliveries = deliveries(notification);
        }
        deliveries.forEach(delivery -> out.println(text(delivery, "handler") + " " + state(delivery)));
        return deliveries.stream().allMatch(delivery -> isIn(delivery, "DELIVERED"));
    }

    /** The answer to a notification has no id, and an unreadable one no order number, so it is known by its bytes. */
    private Optional<JsonNode> find(byte[] body) throws InterruptedException {
        String bytes = Base64.getEncoder().encodeToString(body);
        JsonNode page = api.read("/notifications");
        while (true) {
            boolean last = !page.hasNonNull("next");
            for (JsonNode item : page.path("items")) {
                String id = text(item, "id");
                if (earlier.contains(id)) {
                    last = true;
                } else if (!text(item, "outcome").equals("PENDING")
                        && others.add(id)
                        && text(api.read("/notifications/%s/evidence", id), "bodyBase64")
                                .equals(bytes)) {
                    return Optional.of(item);
                }
            }
            if (last) {
                return Optional.empty();
            }
            page = api.read("/notifications?cursor=%s", text(page, "next"));
        }
    }

    private List<JsonNode> deliveries(JsonNode notification) throws InterruptedException {
        JsonNode order = api.read("/orders/%s/%s", text(notification, "kind"), text(notification, "orderNo"));
        String eventId = order.path("results")
                .valueStream()
                .filter(result -> text(result, "notificationId").equals(text(notification, "id")))
                .map(result -> text(result, "eventId"))
                .findFirst()
                .orElseThrow();
        return order.path("deliveries")
                .valueStream()
                .filter(delivery -> text(delivery, "eventId").equals(eventId))
                .sorted(Comparator.comparing(delivery -> text(delivery, "handler")))
                .toList();
    }

    private static String state(JsonNode delivery) {
        String state = text(delivery, "state");
        if (state.equals("DELIVERED")) {
            return state;
        }
        if (delivery.hasNonNull("lastError")) {
            return state + ": " + Text.line(text(delivery, "lastError"), 1000);
        }
        return state.equals("PENDING")
                ? "PENDING: no attempt has ended. The handler may be paused, slow, or without a route or destination"
                : state;
    }

    private void print(JsonNode item, String... members) {
        String line = Stream.of(members)
                .filter(item::hasNonNull)
                .map(member -> Text.line(text(item, member), 2000))
                .collect(joining(" "));
        if (!line.isEmpty()) {
            out.println(line);
        }
    }

    private static boolean pause(long deadline) throws InterruptedException {
        Thread.sleep(POLL_MILLIS);
        return System.nanoTime() - deadline < 0;
    }

    private static boolean isIn(JsonNode delivery, String state) {
        return text(delivery, "state").equals(state);
    }

    private static String text(JsonNode item, String member) {
        return item.path(member).asString("");
    }
}
