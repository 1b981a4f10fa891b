package pingpong.gateway.console.view;

import static java.util.Objects.requireNonNullElse;
import static pingpong.gateway.database.Sql.instant;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.Pool;
import pingpong.gateway.database.internal.TimeRange;
import pingpong.gateway.dispatch.internal.NotificationSql;
import pingpong.gateway.order.internal.OrderSql;

/** For finance: the orders whose registration, result and deliveries do not agree, as CSV. */
public final class Reconciliation {
    private static final CSVFormat CSV =
            CSVFormat.RFC4180.builder().setQuoteMode(QuoteMode.ALL_NON_NULL).get();
    private static final List<String> FIRST_COLUMNS =
            List.of("kind", "order_no", "placed_at", "status", "problems", "detail");

    /** What was received is the latest held notification's fields, or else the latest result's. */
    private static final String UNRECONCILED = """
            WITH problem (order_id, name, detail) AS (
                SELECT id, CASE WHEN overdue_at IS NULL THEN 'NO_RESULT' ELSE 'OVERDUE' END, NULL
                FROM gateway.orders WHERE %1$s
                UNION SELECT order_id, 'HELD_' || reason, detail FROM gateway.notification WHERE %2$s
                UNION SELECT order_id, 'AMOUNT_UNCHECKED', warning FROM gateway.result WHERE warning IS NOT NULL
                UNION SELECT order_id, 'RELEASED_' || unnest(waived), NULL
                FROM gateway.notification WHERE outcome = 'ROUTED' AND waived IS NOT NULL
                UNION SELECT order_id, 'DELIVERY_PENDING', 'Pending at ' || handler
                FROM gateway.delivery WHERE state = 'PENDING'
                UNION SELECT order_id, 'DELIVERY_' || state, initcap(state) || ' at ' || handler
                FROM gateway.delivery WHERE state IN ('DEAD', 'DISMISSED'))
            SELECT o.kind, o.order_no, o.status, o.expected, coalesce(o.placed_at, o.created_at) AS placed,
                   p.problems, p.detail,
                   coalesce((SELECT fields FROM gateway.notification
                             WHERE order_id = o.id AND fields IS NOT NULL AND %2$s ORDER BY id DESC LIMIT 1),
                            (SELECT fields FROM gateway.result
                             WHERE order_id = o.id ORDER BY sequence DESC LIMIT 1)) AS received
            FROM (SELECT order_id, string_agg(DISTINCT name, ' ' ORDER BY name) AS problems,
                         string_agg(detail, ' | ' ORDER BY name, detail) AS detail
                  FROM problem GROUP BY order_id) p
            JOIN gateway.orders o ON o.id = p.order_id
            WHERE :kind IN ('', o.kind)
              AND coalesce(o.placed_at, o.created_at) >= :from AND coalesce(o.placed_at, o.created_at) < :to
            ORDER BY placed, o.id
            """.formatted(OrderSql.AWAITED, NotificationSql.HELD);

    private final Pool pool;
    private final Catalog catalog;

    Reconciliation(Database database, Catalog catalog) {
        this.pool = database.reports();
        this.catalog = catalog;
    }

    public void write(@Nullable String kind, @Nullable Instant from, @Nullable Instant to, Writer out)
            throws IOException {
        List<String> fields = catalog.kinds().stream()
                .filter(each -> kind == null || each.name().equals(kind))
                .flatMap(each -> each.settings().fields().keySet().stream())
                .distinct()
                .toList();
        List<String> headings = new ArrayList<>(FIRST_COLUMNS);
        fields.forEach(field -> headings.addAll(List.of("expected_" + field, "received_" + field)));
        // Without the byte order mark, Excel reads Chinese text in the system's code page.
        out.write('\uFEFF');
        CSVFormat.RFC4180.printRecord(out, headings.toArray());
        pool.transact(() -> pool.sql()
                .sql(UNRECONCILED)
                .param("kind", requireNonNullElse(kind, ""))
                .params(new TimeRange(from, to).bounds())
                .query(row -> {
                    print(row, fields, out);
                }));
    }

    private static void print(ResultSet row, List<String> fields, Writer out) throws SQLException {
        Map<String, String> expected = requireNonNullElse(Columns.fields(row, "expected"), Map.of());
        Map<String, String> received = requireNonNullElse(Columns.fields(row, "received"), Map.of());
        List<String> cells = new ArrayList<>(List.of(
                Cells.of(row.getString("kind")),
                Cells.of(row.getString("order_no")),
                instant(row, "placed").toString(),
                Cells.of(row.getString("status")),
                Cells.of(row.getString("problems")),
                Cells.of(row.getString("detail"))));
        fields.forEach(field -> cells.addAll(List.of(Cells.of(expected.get(field)), Cells.of(received.get(field)))));
        try {
            CSV.printRecord(out, cells.toArray());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
