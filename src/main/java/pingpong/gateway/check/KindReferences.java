package pingpong.gateway.check;

import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pingpong.gateway.catalog.Kind;

/** Warns where an expression names an event type, a kind, a result or a field that the catalogue does not have. */
record KindReferences(List<Kind> kinds, Findings findings) {
    private static final Pattern FIELD =
            Pattern.compile("(?:simpleJsonpath\\(fields\\.|body\\[fields]\\??\\[)([\\w-]+)");
    private static final Pattern COMPARISON =
            Pattern.compile("(?:" + ResultHeaderNames.IN_SIMPLE + "|simpleJsonpath\\(|body\\[)"
                    + "(?<left>(?i)eventType|orderKind|orderStatus)'?[\\])]?}"
                    + "\\s+!?(?<operator>==?|=~|in|contains|startsWith|endsWith)\\s+"
                    + "['\"]?(?<right>(?<=['\"])[^'\"]*|\\w+)");

    void check(Place place, String text) {
        for (Matcher field = FIELD.matcher(text); field.find(); ) {
            check(place, "field", kind -> kind.settings().fields().keySet(), "==", field.group(1));
        }
        for (Matcher found = COMPARISON.matcher(text); found.find(); ) {
            String operator = found.group("operator");
            String right = found.group("right");
            for (String value : operator.equals("in") ? right.split(",") : new String[] {right}) {
                switch (Spelling.plain(found.group("left"))) {
                    case "eventtype" ->
                        check(place, "event type", kind -> kind.settings().eventTypes(), operator, value);
                    case "orderstatus" ->
                        check(place, "result", kind -> kind.settings().results(), operator, value);
                    default -> check(place, "name", kind -> List.of(kind.name()), operator, value);
                }
            }
        }
    }

    private void check(
            Place place, String what, Function<Kind, Collection<String>> ofKind, String operator, String value) {
        List<String> known =
                kinds.stream().map(ofKind).flatMap(Collection::stream).toList();
        Predicate<String> matches = switch (operator) {
            case "=~" -> value::equalsIgnoreCase;
            case "contains" -> one -> one.contains(value);
            case "startsWith" -> one -> one.startsWith(value);
            case "endsWith" -> one -> one.endsWith(value);
            default -> value::equals;
        };
        if (known.stream().noneMatch(matches) && EndpointUri.isKnown(value) && !value.matches("null|")) {
            String meant = Spelling.hasLookalike(value) ? Spelling.LOOKALIKE_REMEDY : Spelling.didYouMean(value, known);
            String remedy = meant.isEmpty() ? " Correct it, or add it under gateway.kinds." : meant;
            findings.warn(place, "No kind has the " + what + " '" + value + "'." + remedy);
        }
    }
}
