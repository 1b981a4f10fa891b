package pingpong.gateway.receive.inbox;

import java.util.Collection;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.catalog.PayloadTexts;
import pingpong.gateway.database.Sql;

/** Finds notifications that were acknowledged and have no outcome yet. Each method joins the caller's transaction. */
public record Unjudged(JdbcClient sql, Catalog catalog) {
    private static final String OF_ORDER = """
            SELECT notification_id FROM gateway.inbox
            WHERE keyed_by = :catalogue AND order_no = :number AND kind = :kind AND NOT again
            """;

    private static final String ANY =
            "SELECT EXISTS (%s UNION ALL SELECT notification_id FROM %s other WHERE NOT again)"
                    .formatted(OF_ORDER, InboxQueue.OTHER_CATALOGUE);

    private static final String NEWEST =
            "SELECT %s FROM gateway.payload p WHERE id = ANY (ARRAY(%s ORDER BY id DESC LIMIT :most))"
                    .formatted(Payloads.COLUMNS, OF_ORDER);

    private static final String CONTAINING = """
            SELECT %s FROM gateway.payload p
            WHERE id = ANY (ARRAY(%s)) AND EXISTS (SELECT FROM unnest(:parts) part WHERE position(decode(part, 'hex') IN body) > 0)
            """.formatted(Payloads.COLUMNS, OF_ORDER);

    /** While any has its key from another catalogue, that may be for any order. */
    public boolean mayExistFor(OrderKey order) {
        return about(order, ANY).query(Boolean.class).single();
    }

    public List<Payload> newestOf(OrderKey order, int most) {
        return about(order, NEWEST).param("most", most).query(Payloads::arrival).list();
    }

    /** By order number: a push in which no order can be read, and which has that number among its values. */
    public Map<String, Long> mentioning(Collection<String> orderNumbers) {
        Map<String, Long> found = new HashMap<>();
        about(OrderKey.NONE, CONTAINING)
                .param(
                        "parts",
                        Sql.column(
                                "text",
                                orderNumbers,
                                number -> HexFormat.of().formatHex(PayloadTexts.plainPart(number))))
                .query(row -> {
                    Payload push = Payloads.arrival(row, 0);
                    Set<String> values = PayloadTexts.in(push.body(), push.source());
                    orderNumbers.stream()
                            .filter(values::contains)
                            .forEach(number -> found.merge(number, push.id(), Math::min));
                });
        return found;
    }

    private JdbcClient.StatementSpec about(OrderKey order, String statement) {
        return sql.sql(statement)
                .param("catalogue", catalog.fingerprint())
                .param("kind", order.kind())
                .param("number", order.orderNo());
    }
}
