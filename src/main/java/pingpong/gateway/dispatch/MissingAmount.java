package pingpong.gateway.dispatch;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.Field;
import pingpong.gateway.catalog.Report;
import pingpong.gateway.catalog.Source;
import pingpong.gateway.text.Json;
import pingpong.gateway.text.Text;
import tools.jackson.databind.JsonNode;

/** A push that lacks a registered amount most likely has it under another name than the kind's path gives. */
final class MissingAmount {
    private static final int MOST_NAMES = 60;

    private MissingAmount() {}

    /** Names only, and no value, since it is logged. Null if nothing is missing. */
    static @Nullable String warning(Report report, Decision.NewResult made) {
        Map<String, Field> fields = report.kind().settings().fields();
        String missing = made.uncheckedFields().stream()
                .filter(name -> fields.containsKey(name)
                        && requireNonNull(fields.get(name)).type() == Field.Type.DECIMAL)
                .collect(joining(", "));
        if (missing.isEmpty() || report.source() != Source.PUSH || report.kind().isFailure(report.status())) {
            return null;
        }
        String carried =
                paths("", Json.EXACT.readTree(report.data())).limit(MOST_NAMES).collect(joining(", "));
        return "The push lacks the registered " + missing + ", which was therefore not checked. It carries "
                + Text.line(carried, 1500);
    }

    private static Stream<String> paths(String prefix, JsonNode object) {
        return object.propertyStream()
                .flatMap(member -> member.getValue().isObject()
                        ? paths(prefix + member.getKey() + ".", member.getValue())
                        : Stream.of(prefix + member.getKey()));
    }
}
