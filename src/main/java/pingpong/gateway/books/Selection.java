package pingpong.gateway.books;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.database.TimeRange;

/**
 * The results that a report is about. A result belongs to the period in which the gateway recorded it, so nothing that
 * arrives later changes a period that has ended.
 *
 * @param zone in which days begin and times are written
 */
public record Selection(
        TimeRange period,
        ZoneId zone,
        @Nullable String kind,
        @Nullable String status) {
    /** Of the result r and its order o. Only a result's own index may lead, or the cost would follow the history. */
    static final String RESULTS = """
            FROM gateway.result r, LATERAL (SELECT * FROM gateway.orders WHERE id = r.order_id OFFSET 0) o
            WHERE r.created_at >= :from AND r.created_at < :to AND :kind IN ('', o.kind) AND :status IN ('', r.status)
            """;

    /** For {@link #RESULTS}. */
    Map<String, Object> parameters() {
        Map<String, Object> parameters = new HashMap<>(period.bounds());
        parameters.put("kind", requireNonNullElse(kind, ""));
        parameters.put("status", requireNonNullElse(status, ""));
        return parameters;
    }

    boolean covers(Instant time) {
        return (period.from() == null || !time.isBefore(period.from()))
                && (period.to() == null || time.isBefore(period.to()));
    }

    List<Kind> kinds(Catalog catalog) {
        return kinds(catalog, kind);
    }

    /** The kind of this name, or every kind if there is no name. */
    public static List<Kind> kinds(Catalog catalog, @Nullable String kind) {
        return catalog.kinds().stream()
                .filter(each -> kind == null || each.name().equals(kind))
                .toList();
    }

    /** A spreadsheet would take +08:00 for a formula, and Z says little. */
    static String nameOf(ZoneId zone) {
        return zone instanceof ZoneOffset offset
                ? ZoneId.ofOffset("UTC", offset).getId()
                : zone.getId();
    }
}
