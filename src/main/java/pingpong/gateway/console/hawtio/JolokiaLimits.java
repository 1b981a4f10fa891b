package pingpong.gateway.console.hawtio;

import java.util.List;
import java.util.Locale;
import pingpong.gateway.console.ConsoleMessages;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.problem.text.Message;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.JsonNode;

/** Jolokia has all of a call's requests, and all their answers, in memory at once. */
final class JolokiaLimits {
    static final Message STATED = ConsoleMessages.JOLOKIA_LIMITS.with();

    private static final int MOST_TOKENS = 300_000;
    private static final int MOST_REQUESTS = 2500;
    private static final int MOST_WIDE_REQUESTS = 5;

    private JolokiaLimits() {}

    /** Throws if it is not JSON, which Jolokia's more lenient parser must then not be given. */
    static boolean allow(byte[] body) {
        try (JsonParser json = Json.EXACT.createParser(body)) {
            for (int tokens = 1; json.nextToken() != null; tokens++) {
                if (tokens > MOST_TOKENS) {
                    return false;
                }
            }
        }
        JsonNode all = Json.EXACT.readTree(body);
        List<JsonNode> requests = all.isArray() ? all.valueStream().toList() : List.of(all);
        return requests.size() <= MOST_REQUESTS
                && requests.stream().filter(JolokiaLimits::isWide).count() <= MOST_WIDE_REQUESTS;
    }

    /** Whether its answer may tell of every route. */
    private static boolean isWide(JsonNode request) {
        String mbean = text(request, "mbean");
        return switch (text(request, "type")) {
            case "list" ->
                !text(request, "path").contains("=") || text(request, "path").contains("*");
            case "exec" -> text(request, "operation").startsWith("dumproutes") && mbean.contains("type=context");
            default -> mbean.contains("*") || mbean.contains("?");
        };
    }

    private static String text(JsonNode request, String member) {
        JsonNode value = request.path(member);
        return value.isString() ? value.stringValue().toLowerCase(Locale.ROOT) : "";
    }
}
