package pingpong.gateway.cli;

import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pingpong.gateway.problem.text.Text;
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

    /** Whether it ended well: neither held nor dismissed, and any deliveries made. */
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
        JsonNode notification = confirmed(judged.get(), deadline);
        print(notification, "outcome", "reason", "kind", "orderNo", "status");
        if (text(notification, "outcome").equals("ROUTED")) {
            return printDeliveries(notification, deadline);
        }
        Optional<JsonNode> answer = answerInPlaceOf(notification);
        if (answer.isPresent()) {
            out.println("PingPong's answer to a query confirmed it, and is delivered in its place");
            return printDeliveries(answer.get(), deadline);
        }
        print(notification, "detail");
        if (isUnconfirmed(notification)) {
            printQuery(notification);
        }
        return List.of("DUPLICATE", "INTERIM", "STALE").contains(text(notification, "outcome"));
    }

    /** The push as it is once PingPong has been asked about it, or as it was when the time ran out. */
    private JsonNode confirmed(JsonNode push, long deadline) throws InterruptedException {
        JsonNode now = push;
        while ((isUnconfirmed(now) ? mayBeAnswered(now) : text(now, "outcome").equals("PENDING")) && pause(deadline)) {
            now = api.read("/notifications/%s", text(push, "id"));
        }
        return now;
    }

    private boolean mayBeAnswered(JsonNode push) throws InterruptedException {
        JsonNode order = orderOf(push);
        return order.path("queryable").asBoolean()
                && querySince(push, order)
                        .filter(query -> text(query, "outcome").matches("NO_SUCH_ORDER|SETUP_FAULT"))
                        .isEmpty();
    }

    private void printQuery(JsonNode push) throws InterruptedException {
        Optional<JsonNode> query = querySince(push, orderOf(push));
        out.println(query.map(last -> "The latest query: " + line(last, "outcome", "detail"))
                .orElse("No query has ended yet"));
        out.println("With polling on, it is delivered only if PingPong confirms it. If you made the order up,"
                + " release the push in the console, or dismiss it and cancel the order");
    }

    private static Optional<JsonNode> querySince(JsonNode push, JsonNode order) {
        return order.path("queries")
                .valueStream()
                .filter(query -> !time(query, "lastAt").isBefore(time(push, "receivedAt")))
                .max(Comparator.comparing(query -> time(query, "lastAt")));
    }

    /** A confirmed push ends as a repeat of the answer that came after it. */
    private Optional<JsonNode> answerInPlaceOf(JsonNode push) throws InterruptedException {
        if (!text(push, "outcome").equals("DUPLICATE") || !push.hasNonNull("orderNo")) {
            return Optional.empty();
        }
        return orderOf(push)
                .path("notifications")
                .valueStream()
                .filter(other -> line(other, "source", "outcome").equals("QUERY ROUTED")
                        && text(other, "status").equals(text(push, "status"))
                        && !time(other, "receivedAt").isBefore(time(push, "receivedAt")))
                .findFirst();
    }

    /** Whether all of them were made. */
    private boolean printDeliveries(JsonNode notification, long deadline) throws InterruptedException {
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
        JsonNode order = orderOf(notification);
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
        String line = line(item, members);
        if (!line.isEmpty()) {
            out.println(line);
        }
    }

    private static String line(JsonNode item, String... members) {
        return Stream.of(members)
                .filter(item::hasNonNull)
                .map(member -> Text.line(text(item, member), 2000))
                .collect(joining(" "));
    }

    private JsonNode orderOf(JsonNode notification) throws InterruptedException {
        return api.read("/orders/%s/%s", text(notification, "kind"), text(notification, "orderNo"));
    }

    private static boolean isUnconfirmed(JsonNode notification) {
        return line(notification, "outcome", "reason").equals("HELD UNCONFIRMED");
    }

    private static Instant time(JsonNode item, String member) {
        return Instant.parse(text(item, member));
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
