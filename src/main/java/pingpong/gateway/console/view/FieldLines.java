package pingpong.gateway.console.view;

import static java.util.stream.Collectors.joining;

import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import pingpong.gateway.console.ConsoleMessages;

/** An order's fields as text, a line for each. */
final class FieldLines {
    private FieldLines() {}

    static String of(Map<String, String> fields) {
        return fields.entrySet().stream()
                .map(field -> field.getKey() + ": " + field.getValue())
                .collect(joining("\n"));
    }

    /** Such as "amount: 100 → 150". */
    static String changed(Map<String, String> before, Map<String, String> after) {
        String none = ConsoleMessages.NO_VALUE.with().forCaller();
        return Stream.concat(before.keySet().stream(), after.keySet().stream())
                .distinct()
                .filter(name -> !Objects.equals(before.get(name), after.get(name)))
                .map(name -> name + ": " + before.getOrDefault(name, none) + " → " + after.getOrDefault(name, none))
                .collect(joining("\n"));
    }
}
