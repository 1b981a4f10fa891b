package pingpong.gateway.catalog;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;
import pingpong.gateway.text.Json;
import pingpong.gateway.text.Text;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** A catalogue entry under its name. */
public record Kind(String name, KindSettings settings) {

    public boolean isActive() {
        return !settings.eventTypes().isEmpty();
    }

    public boolean isQueried() {
        return isActive() && StringUtils.hasText(settings.query().path());
    }

    public boolean hasOccurrence() {
        return StringUtils.hasText(settings.occurrence());
    }

    /** The results that this status may only follow; none if it stands first. */
    public List<String> predecessors(String status) {
        // Settings from the environment have their keys in lower case.
        return settings.follows().entrySet().stream()
                .filter(entry -> entry.getKey().equalsIgnoreCase(status))
                .flatMap(entry -> entry.getValue().stream())
                .toList();
    }

    /** Whether {@code later} may follow {@code earlier}, directly or through other results. */
    public boolean mayLeadTo(String earlier, String later) {
        Set<String> seen = new HashSet<>();
        Deque<String> open = new ArrayDeque<>(predecessors(later));
        while (!open.isEmpty()) {
            String status = open.pop();
            if (seen.add(status)) {
                open.addAll(predecessors(status));
            }
        }
        return seen.contains(earlier);
    }

    /** The name under which a query's request and an import give the order number. */
    public String orderNoName() {
        String path = requireNonNullElse(settings.query().orderNo(), settings.orderNo());
        return path.substring(path.lastIndexOf('.') + 1);
    }

    /** The fields that a query must send besides the order number. */
    public List<String> queryFields() {
        return settings.query().request().stream()
                .filter(field -> !field.equals(orderNoName()))
                .toList();
    }

    /** Reads a push's {@code msg}, or the {@code data} of a query's answer. */
    public Report read(String eventType, Source source, JsonNode data) throws Unreadable {
        KindSettings.Query query = settings.query();
        String orderNoPath = path(source, settings.orderNo(), query.orderNo());
        String orderNo = required(data, orderNoPath, "order number");
        if (!Values.isKey(orderNo)) {
            throw new Unreadable("The order number in " + orderNoPath + " is blank, has control characters, or is"
                    + " longer than " + Values.LONGEST_KEY + " characters");
        }
        try {
            String status = required(data, path(source, settings.status(), query.status()), "status");
            if (!settings.results().contains(status) && !settings.interim().contains(status)) {
                throw new Unreadable("The status '" + Text.line(status, 60) + "' is not listed for " + name);
            }
            return new Report(
                    this,
                    eventType,
                    source,
                    orderNo,
                    status,
                    occurrence(source, data),
                    fields(source, data),
                    json(data));
        } catch (Unreadable e) {
            throw e.about(name, orderNo);
        }
    }

    private BigDecimal occurrence(Source source, JsonNode data) throws Unreadable {
        String path = settings.occurrence();
        if (path == null || !hasOccurrence()) {
            return BigDecimal.ZERO;
        }
        BigDecimal number = Values.decimal(
                required(data, path(source, path, settings.query().occurrence()), "occurrence"));
        if (number == null) {
            throw new Unreadable(path + " is not a number");
        }
        return number;
    }

    private Map<String, String> fields(Source source, JsonNode data) throws Unreadable {
        Map<String, String> values = new LinkedHashMap<>();
        for (Map.Entry<String, Field> entry : settings.fields().entrySet()) {
            String field = entry.getKey();
            String path = path(
                    source,
                    requireNonNullElse(entry.getValue().path(), field),
                    settings.query().fields().get(field));
            String value = Values.text(Values.at(data, path), path);
            if (value != null) {
                if (entry.getValue().type() == Field.Type.DECIMAL && Values.decimal(value) == null) {
                    throw new Unreadable(path + " is not a decimal number");
                }
                values.put(field, value);
            }
        }
        return values;
    }

    private static String json(JsonNode data) throws Unreadable {
        try {
            return Json.write(data);
        } catch (JacksonException e) {
            throw new Unreadable("It holds a number too long to be real");
        }
    }

    private static String path(Source source, String inPush, @Nullable String inAnswer) {
        return source == Source.QUERY && inAnswer != null ? inAnswer : inPush;
    }

    private static String required(JsonNode data, String path, String what) throws Unreadable {
        String value = Values.text(Values.at(data, path), path);
        if (value == null) {
            throw new Unreadable("It has no " + what + " in " + path);
        }
        return value;
    }
}
