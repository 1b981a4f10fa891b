package pingpong.gateway.check;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Warns where a route reads a header that a result does not have.
 *
 * @param setByRoutes the headers that the user's routes set
 */
record ResultHeaderNames(List<String> setByRoutes, Findings findings) {
    static final List<String> OF_RESULT =
            List.of("eventId", "eventType", "orderKind", "orderNo", "orderStatus", "deliveryAttempt", "replayCount");

    /** How a simple expression begins that reads a header. */
    static final String IN_SIMPLE = "\\$\\{(?:in\\.)?headers?[.:\\[]'?";

    private static final Pattern READ = Pattern.compile("(?:" + IN_SIMPLE + "|(?<sql>:#))(?<name>[\\w-]+)");
    private static final String[] ADD_NO_HEADERS = {
        "log", "choice", "filter", "setHeader", "setBody", "marshal", "unmarshal"
    };

    static List<String> setBy(List<YamlEntry> entries) {
        return entries.stream()
                .filter(entry -> entry.is("name") && entry.parentIs("setHeader", "headers"))
                .flatMap(entry -> entry.text().stream())
                .toList();
    }

    /** @param beginsWithResult true for the router and the handlers, false for a route that they may call */
    void check(YamlEntry from, boolean beginsWithResult) {
        boolean allAreKnown = beginsWithResult;
        for (YamlEntry entry : from.tree().toList()) {
            if (entry.is("header") && entry.isCamels()) {
                check(entry.place(), entry.code() + entry.textOf("expression"), allAreKnown);
            }
            for (Matcher read = READ.matcher(entry.code()); read.find(); ) {
                // SQL takes a parameter from the body too.
                check(entry.place(), read.group("name"), allAreKnown && read.group("sql") == null);
            }
            boolean queues = (entry.code() + entry.textOf("uri")).startsWith("handler:");
            allAreKnown &= !entry.parentIs("steps") || entry.is(ADD_NO_HEADERS) || queues;
        }
    }

    private void check(Place place, String name, boolean allAreKnown) {
        boolean exists = name.matches("(?i)Camel.*|Content-Type|traceparent|size|length")
                || Stream.concat(OF_RESULT.stream(), setByRoutes.stream()).anyMatch(name::equalsIgnoreCase);
        String meant = Spelling.didYouMean(name, OF_RESULT);
        if (!exists && (allAreKnown || !meant.isEmpty())) {
            String remedy = meant.isEmpty() ? " It has " + String.join(", ", OF_RESULT) + "." : meant;
            findings.warn(place, "A result has no header '" + name + "', so it will be empty." + remedy);
        }
    }
}
