package pingpong.gateway.check;

import java.util.List;
import java.util.Locale;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pingpong.gateway.catalog.Kind;

/** Warns where a route asks a result for a header, a field or a value that no result has. */
record ResultReferences(List<Kind> kinds, List<YamlEntry> entries, UnaryOperator<String> fill, Findings findings) {
    private static final List<String> HEADERS =
            List.of("eventId", "eventType", "orderKind", "orderNo", "orderStatus", "deliveryAttempt", "replayCount");
    private static final String HEADER = "\\$\\{(?:in\\.)?headers?[.:\\[]'?";
    private static final Pattern READ = Pattern.compile("(?:" + HEADER + "|:#)([\\w-]+)");
    private static final Pattern FIELD =
            Pattern.compile("(?:simpleJsonpath\\(fields\\.|body\\[fields]\\??\\[)([\\w-]+)");
    private static final Pattern COMPARISON = Pattern.compile(
            "(?:" + HEADER + "|simpleJsonpath\\(|body\\[)(?i:(eventType|orderKind|orderStatus))'?[\\])]?}\\s+"
                    + "(==|!=|!?(?:=~|in|contains|startsWith|endsWith))\\s+['\"]?((?<=['\"])[^'\"]*|\\w+)");

    /** @param isFirstToGetTheResult true for the router and the handlers, false for a route that they may call */
    void check(YamlEntry from, boolean isFirstToGetTheResult) {
        List<String> headers = Stream.concat(HEADERS.stream(), setHeaders()).toList();
        boolean allAreKnown = isFirstToGetTheResult;
        for (YamlEntry entry :
                from.tree().filter(entry -> !entry.is("description", "note")).toList()) {
            String text = fill.apply(entry.text().orElse(""));
            if (entry.is("header") && entry.isCamels()) {
                checkHeader(entry.place(), text + entry.textOf("expression"), headers, allAreKnown);
            }
            for (MatchResult read : READ.matcher(text).results().toList()) {
                checkHeader(
                        entry.place(),
                        read.group(1),
                        headers,
                        allAreKnown && !read.group().startsWith(":#"));
            }
            FIELD.matcher(text)
                    .results()
                    .forEach(field -> checkValue(entry.place(), "field", field.group(1), String::equals));
            COMPARISON.matcher(text).results().forEach(comparison -> checkComparison(entry.place(), comparison));
            // Any other step may set headers of its own.
            allAreKnown &= !entry.parentIs("steps")
                    || entry.is("log", "choice", "filter", "setHeader", "setBody", "marshal", "unmarshal")
                    || entry.shortOr("uri").flatMap(YamlEntry::text).orElse("").startsWith("handler:");
        }
    }

    private Stream<String> setHeaders() {
        return entries.stream()
                .filter(entry -> entry.is("name") && entry.parentIs("setHeader", "headers"))
                .flatMap(entry -> entry.text().stream());
    }

    private void checkHeader(Place place, String name, List<String> headers, boolean allAreKnown) {
        String meant = Spelling.didYouMean(name, HEADERS);
        if (headers.stream().noneMatch(name::equalsIgnoreCase)
                && !name.matches("(?i)Camel.*|Content-Type|traceparent|size|length")
                && (allAreKnown || !meant.isEmpty())) {
            findings.warn(
                    place,
                    "A result has no header '" + name + "', so it will be empty."
                            + (meant.isEmpty() ? " It has " + String.join(", ", HEADERS) + "." : meant));
        }
    }

    private void checkComparison(Place place, MatchResult comparison) {
        String header = comparison.group(1).toLowerCase(Locale.ROOT);
        String operator = comparison.group(2).replace("!", "");
        BiPredicate<String, String> matches = switch (operator) {
            case "=~" -> String::equalsIgnoreCase;
            case "contains", "startsWith", "endsWith" -> String::contains;
            default -> String::equals;
        };
        String what = header.equals("eventtype") ? "event type" : header.equals("orderkind") ? "name" : "result";
        if (setHeaders().noneMatch(header::equalsIgnoreCase)) {
            for (String value :
                    operator.equals("in") ? comparison.group(3).split(",") : new String[] {comparison.group(3)}) {
                checkValue(place, what, value, matches);
            }
        }
    }

    private void checkValue(Place place, String what, String value, BiPredicate<String, String> matches) {
        List<String> known = kinds.stream()
                .flatMap(kind -> switch (what) {
                    case "event type" -> kind.settings().eventTypes().stream();
                    case "result" -> kind.settings().results().stream();
                    case "field" -> kind.settings().fields().keySet().stream();
                    default -> Stream.of(kind.name());
                })
                .toList();
        if (!kinds.isEmpty()
                && EndpointUri.isKnown(value)
                && !value.matches("null|")
                && known.stream().noneMatch(one -> matches.test(one, value))) {
            String meant = Spelling.hasLookalike(value) ? Spelling.LOOKALIKE_REMEDY : Spelling.didYouMean(value, known);
            findings.warn(
                    place,
                    "No kind has the " + what + " '" + value + "'."
                            + (meant.isEmpty() ? " Correct it, or add it under gateway.kinds." : meant));
        }
    }
}
