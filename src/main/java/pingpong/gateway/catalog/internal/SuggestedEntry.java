package pingpong.gateway.catalog.internal;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToLongBiFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.catalog.KindSettings;
import pingpong.gateway.text.Json;

/**
 * A catalogue entry with which the held messages of an unknown event type would be delivered. It holds the names and
 * statuses that arrived, and no other values.
 *
 * @param registered tells how many of some order numbers are registered as a kind
 */
public record SuggestedEntry(
        String eventType, MessageShape shape, Collection<Kind> kinds, ToLongBiFunction<Kind, List<String>> registered) {
    /** These differ between two notifications of one result, which would make the second a conflict. */
    private static final Pattern TIME_LIKE =
            Pattern.compile("(?i).*(time|date|timestamp|_at|created|updated|finished)");

    private static final String INDENT = "      ";

    public String yaml() {
        List<Kind> owners = kinds.stream()
                .map(kind -> Map.entry(kind, registered.applyAsLong(kind, shape.keysAt(orderNoPath(kind)))))
                .filter(found -> found.getValue() > 0)
                .sorted(Map.Entry.<Kind, Long>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
        return owners.stream()
                .filter(kind -> !kind.isActive())
                .findFirst()
                .map(this::activating)
                .orElseGet(() -> owners.stream()
                                .limit(1)
                                .map(SuggestedEntry::alsoRegisteredAs)
                                .collect(Collectors.joining())
                        + newKind());
    }

    private String activating(Kind kind) {
        KindSettings settings = kind.settings();
        List<String> lines = new ArrayList<>();
        List<String> query = new ArrayList<>();
        String orderNo = orderNoPath(kind);
        if (!orderNo.equals(settings.orderNo())) {
            lines.add("order-no: " + orderNo);
            query.add("  order-no: " + requireNonNullElse(settings.query().orderNo(), settings.orderNo()));
        }
        String status = shape.paths().contains(settings.status())
                ? settings.status()
                : shape.statusPath().orElse(settings.status());
        if (!status.equals(settings.status())) {
            lines.add("status: " + status + " # check this");
            query.add("  status: " + requireNonNullElse(settings.query().status(), settings.status()));
        }
        List<String> unlisted = shape.statusesAt(status).stream()
                .filter(one -> !kind.isResult(one) && !settings.interim().contains(one))
                .toList();
        if (!unlisted.isEmpty()) {
            lines.add("# Check in PingPong's documentation what these statuses mean: " + String.join(", ", unlisted));
            lines.addAll(statuses(settings.interim(), settings.results(), unlisted));
        }
        if (!query.isEmpty()) {
            lines.add("query: # its answers stay as they are");
            lines.addAll(query);
        }
        List<String> absent = settings.fields().entrySet().stream()
                .filter(field -> !shape.paths()
                        .contains(requireNonNullElse(field.getValue().path(), field.getKey())))
                .map(Map.Entry::getKey)
                .toList();
        if (!absent.isEmpty()) {
            lines.add("# These fields were not found, so they cannot be checked: " + String.join(", ", absent));
            lines.add("# If they arrive under other names, give each its path under fields.");
        }
        return "# Their order numbers are registered as " + kind.name() + ", which only lacks its event type.\n"
                + entry(kind.name(), lines);
    }

    private static String alsoRegisteredAs(Kind kind) {
        return """
                # Their order numbers are registered as %s. If this event gives the result of those orders,
                # add it to that kind's event-types. Use the entry below only if it reports something else.
                """.formatted(kind.name());
    }

    private String newKind() {
        String orderNo = shape.orderNoPath().orElse("WHERE_THE_ORDER_NUMBER_IS");
        String status = shape.statusPath().orElse("");
        List<String> lines = new ArrayList<>(List.of("order-no: " + orderNo + " # check this"));
        if (status.isEmpty()) {
            lines.add("# Nothing looks like a status, so each event is taken as its order's only result.");
            lines.add(
                    "# If a value does tell success from failure, name it as status, and list its values in results.");
            lines.add("results: [RECEIVED]");
        } else {
            lines.add("status: " + status + " # check this");
            lines.add(
                    "# These statuses have arrived. Add the others from PingPong's documentation, or they will be held.");
            lines.addAll(statuses(List.of(), List.of(), shape.statusesAt(status)));
        }
        lines.add(
                "# Nothing is registered yet to compare them with. Once you register these orders, change this to hold.");
        lines.add("unregistered: deliver");
        List<String> fields = shape.paths().stream()
                .filter(path -> !path.equals(orderNo)
                        && !path.equals(status)
                        && !TIME_LIKE.matcher(path).matches())
                .map(path -> "  %s: {path: %s, type: %s}"
                        .formatted(path.replace('.', '_'), path, shape.isDecimal(path) ? "decimal" : "text"))
                .toList();
        if (!fields.isEmpty()) {
            lines.add("fields: # keep the facts that must not differ");
            lines.addAll(fields);
        }
        return entry(newName(), lines);
    }

    /** PROCESSING and PENDING say that the result is still to come. */
    private static List<String> statuses(List<String> interim, List<String> results, List<String> arrived) {
        Map<Boolean, List<String>> byInterim =
                arrived.stream().collect(Collectors.partitioningBy(status -> status.matches("(?i).*ing|.*中")));
        List<String> allInterim = Stream.concat(interim.stream(), byInterim.getOrDefault(true, List.of()).stream())
                .toList();
        List<String> allResults = Stream.concat(results.stream(), byInterim.getOrDefault(false, List.of()).stream())
                .toList();
        return List.of(
                "interim: " + list(allInterim),
                allResults.isEmpty()
                        ? "results: [SUCCESS, FAILED] # none has arrived yet, so this is a guess"
                        : "results: " + list(allResults));
    }

    /** Quoted where YAML would read a number, or a word such as NO, as something else. */
    private static String list(List<String> statuses) {
        return statuses.stream()
                .map(status -> status.matches("(?i)(?!false$)[a-z_]{5,}") ? status : Json.write(status))
                .collect(Collectors.joining(", ", "[", "]"));
    }

    private String entry(String name, List<String> lines) {
        return "gateway:\n  kinds:\n    " + name + ":\n" + INDENT + "event-types: ["
                + Json.write(eventType.replace("${", "\\${")) + "]\n"
                + lines.stream().map(line -> INDENT + line + "\n").collect(Collectors.joining());
    }

    private String orderNoPath(Kind kind) {
        String own = kind.settings().orderNo();
        return shape.paths().contains(own) ? own : shape.orderNoPath().orElse(own);
    }

    /** Never that of a kind which exists, since the entry would then change that kind. */
    private String newName() {
        String name = eventType
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^open-|-result$|^-|-$", "");
        return Stream.iterate(name.isEmpty() ? "new-kind" : name, taken -> taken + "-event")
                .filter(free -> kinds.stream()
                        .noneMatch(kind -> kind.name().replace("-", "").equals(free.replace("-", ""))))
                .findFirst()
                .orElseThrow();
    }
}
