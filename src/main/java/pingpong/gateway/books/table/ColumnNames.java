package pingpong.gateway.books.table;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.books.table.Column.Content;
import pingpong.gateway.catalog.Field;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.catalog.KindSettings;
import pingpong.gateway.order.ReferenceName;
import pingpong.gateway.order.WrittenValue;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.problem.text.FullWidth;
import pingpong.gateway.problem.text.Text;

/** What each heading and status of a file means, by the catalogue and the caller's mapping. */
public final class ColumnNames {
    private final List<Kind> kinds;
    private final ColumnMapping mapping;
    private final Map<String, Column> known = new LinkedHashMap<>();
    private final Map<String, Column> mapped = new HashMap<>();
    private final Map<String, String> statuses = new HashMap<>();
    private final Set<String> ignored = new HashSet<>();

    /**
     * Knows orderNo, kind, status, placedAt, occurrence, the kinds' own names for those, their fields, and references.<name>. Refuses a
     * mapping to anything else.
     */
    public ColumnNames(Collection<Kind> kinds, ColumnMapping mapping) {
        this.kinds = List.copyOf(kinds);
        this.mapping = mapping;
        know("orderNo", Content.ORDER_NO);
        kinds.forEach(kind -> know(kind.orderNoName(), Content.ORDER_NO));
        know("kind", Content.TEXT);
        know("status", Content.STATUS);
        know("placedAt", Content.TIME);
        kinds.forEach(kind -> knowFields(kind));
        mapping.ignored().forEach(heading -> ignored.add(key(heading)));
        mapping.fields().forEach(this::mapHeading);
        mapping.statuses().forEach(this::mapStatus);
    }

    /** Null if the heading names no field, or is to be ignored. */
    public @Nullable Column column(String heading) {
        String name = WrittenValue.name(heading);
        return isIgnoredByName(heading) ? null : mapped.getOrDefault(name, named(heading));
    }

    public boolean isIgnored(String heading) {
        return isIgnoredByName(heading)
                || (mapping.ignored().contains(ColumnMapping.ALL_UNKNOWN) && column(heading) == null);
    }

    /** PingPong's word for it; as written if it is not mapped; empty if it is mapped to no status. */
    public String status(String written) {
        return statuses.getOrDefault(key(written), written);
    }

    /** What a heading can be mapped to, with one name for the order number and one for the status. */
    List<String> targets() {
        return known.values().stream().map(ColumnNames::target).distinct().toList();
    }

    /** Which of {@link #targets} the heading means, if any. */
    @Nullable
    String target(String heading) {
        Column column = column(heading);
        return column == null ? null : target(column);
    }

    private static String target(Column column) {
        return switch (column.content()) {
            case ORDER_NO -> "orderNo";
            case STATUS -> "status";
            default -> column.field();
        };
    }

    List<String> statuses() {
        return kinds.stream()
                .flatMap(kind -> Stream.concat(kind.settings().results().stream(), kind.settings().interim().stream()))
                .distinct()
                .toList();
    }

    /** The mapped headings that are not among these. */
    List<String> missingFrom(List<String> headings) {
        List<String> names = headings.stream().map(WrittenValue::name).toList();
        return mapping.fields().keySet().stream()
                .filter(heading -> !names.contains(WrittenValue.name(heading)))
                .toList();
    }

    Problem unknown(String heading) {
        String shown = Text.line(heading, 60);
        return Problem.invalid(TableMessages.UNKNOWN_COLUMN.with(
                kinds.size() == 1 ? kinds.get(0).name() : TableMessages.THE_CATALOGUE.with(), shown, fields()));
    }

    /** Punctuation counts, so that ignoring "Amount %" keeps "Amount". */
    private boolean isIgnoredByName(String heading) {
        return ignored.contains(key(heading));
    }

    private @Nullable Column named(String field) {
        String reference = ReferenceName.in(field);
        return known.getOrDefault(
                WrittenValue.name(field),
                reference == null ? null : new Column(ReferenceName.MEMBER + "." + reference, Column.Content.TEXT));
    }

    private void knowFields(Kind kind) {
        KindSettings settings = kind.settings();
        know(settings.status(), Content.STATUS);
        if (settings.occurrence() != null && kind.hasOccurrence()) {
            Content content = settings.occurrenceIsTime() ? Content.TIME : Content.NUMBER;
            know("occurrence", content);
            know(settings.occurrence(), content);
        }
        settings.fields()
                .forEach((name, field) ->
                        know(name, field.type() == Field.Type.DECIMAL ? Content.NUMBER : Content.TEXT));
    }

    private void know(@Nullable String field, Content content) {
        if (field != null && !field.isBlank()) {
            known.putIfAbsent(WrittenValue.name(field), new Column(field, content));
        }
    }

    private void mapHeading(String heading, String field) {
        Column column = named(field);
        if (column == null) {
            throw Problem.malformed("map names the field '" + Text.line(field, 60) + "', but the fields are " + fields()
                    + ". To translate a status, use mapStatus");
        }
        Column earlier = mapped.put(WrittenValue.name(heading), column);
        if ((earlier != null && !earlier.equals(column)) || isIgnoredByName(heading)) {
            throw Problem.malformed("map and ignore give the heading '" + Text.line(heading, 60) + "' two meanings");
        }
    }

    private void mapStatus(String written, String status) {
        List<String> listed = statuses();
        String meaning = status.isEmpty()
                ? ""
                : listed.stream()
                        .filter(status::equalsIgnoreCase)
                        .findFirst()
                        .orElseThrow(() -> Problem.malformed("mapStatus names the status '" + Text.line(status, 60)
                                + "', but the statuses are " + String.join(", ", listed)));
        String earlier = statuses.put(key(written), meaning);
        if (earlier != null && !earlier.equals(meaning)) {
            throw Problem.malformed("mapStatus gives '" + Text.line(written, 60) + "' two meanings");
        }
    }

    private String fields() {
        return known.values().stream().map(Column::field).collect(joining(", "));
    }

    /** In any case, width and spacing. Other punctuation counts: 1 and -1 are different statuses. */
    private static String key(String written) {
        return WrittenValue.trimmed(FullWidth.toAscii(written))
                .toLowerCase(Locale.ROOT)
                .replaceAll("[\\s\\h_]", "");
    }
}
