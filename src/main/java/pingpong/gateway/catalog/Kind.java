package pingpong.gateway.catalog;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;
import tools.jackson.databind.JsonNode;

/** A catalogue entry under its name. */
public record Kind(String name, KindSettings settings) {

    public boolean isActive() {
        return !settings.eventTypes().isEmpty();
    }

    public boolean isQueried() {
        return isActive() && StringUtils.hasText(settings.query().path());
    }

    /** Without one, each notification is the kind's only result. */
    public boolean hasStatus() {
        return StringUtils.hasText(settings.status());
    }

    public boolean needsApproval() {
        return settings.approval() == KindSettings.Approval.REQUIRED;
    }

    public boolean hasOccurrence() {
        return StringUtils.hasText(settings.occurrence());
    }

    public boolean isResult(@Nullable String status) {
        return status != null && settings.results().contains(status);
    }

    public boolean isFailure(String status) {
        return settings.failures().contains(status);
    }

    /** Whether the field holds a currency code: an amount names it as its currency, or its own name says so. */
    public boolean isCurrency(String name) {
        Field field = settings.fields().get(name);
        return field != null
                && field.type() == Field.Type.TEXT
                && (name.toLowerCase(Locale.ROOT).endsWith("currency")
                        || settings.fields().values().stream().anyMatch(amount -> name.equals(amount.currency())));
    }

    public boolean hasPersonalFields() {
        return settings.fields().values().stream().anyMatch(Field::personal);
    }

    public Money money() {
        return new Money(this);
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
        return new ReadReport(this, source, data).as(eventType);
    }
}
