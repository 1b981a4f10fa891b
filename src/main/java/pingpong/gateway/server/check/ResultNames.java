package pingpong.gateway.server.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pingpong.gateway.catalog.Kind;

/**
 * Warns where a route reads a header or field that a result does not have, or compares with a value that it never has.
 *
 * @param kinds empty if the catalogue cannot be read
 * @param setByRoutes the headers that the user's routes set
 */
record ResultNames(List<Kind> kinds, Set<String> setByRoutes, Findings findings) {
    static final List<String> HEADERS =
            List.of("eventId", "eventType", "orderKind", "orderNo", "orderStatus", "deliveryAttempt", "replayCount");

    private static final Map<String, String> PARTS = Map.of("eventtype", "event type", "orderstatus", "result");
    private static final String IN_SIMPLE = "\\$\\{(?:in\\.)?headers?[.:\\[]'?";
    private static final Pattern HEADER = Pattern.compile("(?:" + IN_SIMPLE + "|(?<sql>:#))(?<name>[\\w-]+)");
    private static final Pattern FIELD = Pattern.compile("(?:Jsonpath\\(fields\\.|body\\[fields]\\??\\[)([\\w-]+)");
    private static final Pattern COMPARISON = Pattern.compile("(?:" + IN_SIMPLE + "|simpleJsonpath\\(|body\\[)"
            + "(?<left>(?i)eventType|orderKind|orderStatus)'?[\\])]?}"
            + "\\s+!?(?<operator>==?|=~|in|contains|startsWith|endsWith)\\s+"
            + "['\"]?(?<right>(?<=['\"])[^'\"]*|\\w+)");

    void check(YamlEntry from) {
        // Until a step adds headers. A route that is called may get any from its caller.
        boolean allAreKnown = EndpointUri.baseOf(from).matches("handler:.*|direct:router");
        for (YamlEntry entry : from.tree().toList()) {
            String text = entry.is("header") ? "${header." + entry.text() + entry.textOf("expression") : entry.text();
            for (Matcher read = HEADER.matcher(text); read.find(); ) {
                // SQL takes a parameter from the body too.
                checkHeader(entry.place(), read.group("name"), allAreKnown && read.group("sql") == null);
            }
            FIELD.matcher(text).results().forEach(field -> checkValue(entry.place(), "field", "==", field.group(1)));
            for (Matcher found = COMPARISON.matcher(text); found.find(); ) {
                String operator = found.group("operator");
                for (String value : found.group("right").split(",", operator.equals("in") ? 0 : 1)) {
                    checkValue(
                            entry.place(),
                            PARTS.getOrDefault(Spelling.plain(found.group("left")), "name"),
                            operator,
                            value);
                }
            }
            allAreKnown &= !entry.parentIs("steps")
                    || entry.is("log", "choice", "filter", "setHeader", "setBody", "marshal", "unmarshal")
                    || EndpointUri.baseOf(entry).startsWith("handler:");
        }
    }

    private void checkHeader(Place place, String name, boolean allAreKnown) {
        boolean exists = name.matches("(?i)Camel.*|Content-Type|traceparent|size|length")
                || Stream.concat(HEADERS.stream(), setByRoutes.stream()).anyMatch(name::equalsIgnoreCase);
        String meant = Spelling.didYouMean(name, HEADERS);
        if (!exists && (allAreKnown || !meant.isEmpty())) {
            String remedy = meant.isEmpty() ? " It has " + String.join(", ", HEADERS) + "." : meant;
            findings.warn(place, "A result has no header '" + name + "', so it will be empty." + remedy);
        }
    }

    private void checkValue(Place place, String part, String operator, String value) {
        List<String> known = new ArrayList<>();
        for (Kind kind : kinds) {
            known.addAll(
                    switch (part) {
                        case "event type" -> kind.settings().eventTypes();
                        case "result" -> kind.settings().results();
                        case "field" -> kind.settings().fields().keySet();
                        default -> List.of(kind.name());
                    });
        }
        Predicate<String> matches = switch (operator) {
            case "=~" -> value::equalsIgnoreCase;
            case "contains" -> one -> one.contains(value);
            case "startsWith" -> one -> one.startsWith(value);
            case "endsWith" -> one -> one.endsWith(value);
            default -> value::equals;
        };
        if (!kinds.isEmpty() && known.stream().noneMatch(matches) && !value.matches("null||.*[${]\\{.*")) {
            String meant =
                    value.matches(Spelling.LOOKALIKE) ? Spelling.LOOKALIKE_REMEDY : Spelling.didYouMean(value, known);
            String remedy = meant.isEmpty() ? " Correct it, or add it under gateway.kinds." : meant;
            findings.warn(place, "No kind has the " + part + " '" + value + "'." + remedy);
        }
    }
}
