package pingpong.gateway.books;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.catalog.PersonalValues;
import pingpong.gateway.database.Sql;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.problem.text.Json;

/**
 * Has the database sort a statement's rows together with the period's order numbers, and then compares a batch of
 * orders at a time, so that memory does not grow with either. It runs in the caller's transaction.
 */
final class CompareOrders {
    /** An order's rows beyond these are compared with the ones before them, and not kept. */
    static final int MOST_ROWS_PAIRED = 1000;

    private static final int MOST_ROWS = 2_000_000;
    private static final int MOST_MIB = 512;
    private static final int BATCH = 1000;
    private static final String CREATE =
            "CREATE TEMPORARY TABLE statement_row (order_no text, place integer, content text) ON COMMIT DROP";
    private static final String STAGE = "INSERT INTO pg_temp.statement_row SELECT * FROM unnest(?, ?, ?)";
    private static final String SORTED = """
            SELECT * FROM (SELECT order_no, place, content FROM pg_temp.statement_row
                           UNION ALL SELECT o.order_no, 0, NULL %s) both_sides
            ORDER BY order_no COLLATE "C", place
            """.formatted(Selection.RESULTS);

    private final JdbcClient sql;
    private final Kind kind;
    private final Selection selection;
    private final CompareValues values;
    private final ObjIntConsumer<StatementFinding> findings;

    /** The empty number stands for rows that have none. */
    private final Map<String, List<StatementRow>> waiting = new LinkedHashMap<>();

    private int waitingRows;
    private int lastPlace;
    private @Nullable Begun overlong;

    private record Begun(String orderNo, MatchOrder match, boolean erased) {}

    /** @param findings takes each finding with its place */
    CompareOrders(JdbcClient sql, Kind kind, Selection selection, ObjIntConsumer<StatementFinding> findings) {
        this.sql = sql;
        this.kind = kind;
        this.selection = selection;
        this.values = new CompareValues(kind, selection.status());
        this.findings = findings;
    }

    /** @param requireRoom is given the bytes of the rows that have been read so far, and may refuse them */
    void run(StatementReader file, LongConsumer requireRoom) {
        stage(file, requireRoom);
        lastPlace = file.rows();
        sql.sql(SORTED).params(selection.parameters()).query(line -> {
            String content = line.getString("content");
            take(
                    requireNonNullElse(line.getString("order_no"), ""),
                    content == null ? null : Json.EXACT.readValue(content, StatementRow.class));
        });
        compareWaiting();
    }

    private void stage(StatementReader file, LongConsumer requireRoom) {
        sql.sql(CREATE).update();
        List<StatementRow> rows = new ArrayList<>();
        long bytes = 0;
        for (boolean more = true; more; ) {
            StatementRow row = file.next();
            more = row != null && rows.add(row);
            if (!more || rows.size() == BATCH) {
                List<String> contents = rows.stream().map(Json::toStore).toList();
                bytes += contents.stream()
                        .mapToLong(content -> content.getBytes(UTF_8).length)
                        .sum();
                if (file.rows() > MOST_ROWS || bytes > MOST_MIB << 20) {
                    throw Problem.invalid(BooksMessages.STATEMENT_TOO_LARGE.with(MOST_ROWS, MOST_MIB));
                }
                requireRoom.accept(bytes);
                sql.sql(STAGE)
                        .param(Sql.column("text", rows, StatementRow::orderNo))
                        .param(Sql.column("integer", rows, StatementRow::place))
                        .param(Sql.column("text", contents, content -> content))
                        .update();
                rows.clear();
            }
        }
    }

    /** @param row null for a result of the period */
    private void take(String orderNo, @Nullable StatementRow row) {
        if (overlong != null && row != null && overlong.orderNo.equals(orderNo)) {
            report(overlong, overlong.match.of(row), row.place());
            return;
        }
        if (!waiting.containsKey(orderNo) && Math.max(waiting.size(), waitingRows) >= BATCH) {
            compareWaiting();
        }
        List<StatementRow> rows = waiting.computeIfAbsent(orderNo, unused -> new ArrayList<>());
        if (row != null) {
            rows.add(row);
            waitingRows++;
        }
        if (rows.size() == MOST_ROWS_PAIRED) {
            overlong = compareWaiting();
        }
    }

    /** Returns the last order. */
    private @Nullable Begun compareWaiting() {
        Map<String, OrderInBooks> orders = OrderInBooks.find(sql, kind, waiting.keySet());
        Begun last = null;
        for (Map.Entry<String, List<StatementRow>> rows : waiting.entrySet()) {
            String orderNo = rows.getKey();
            OrderInBooks order = orders.get(orderNo);
            MatchOrder match =
                    new MatchOrder(values, selection, orderNo.isEmpty() ? null : orderNo, order, rows.getValue());
            last = new Begun(orderNo, match, order != null && order.erased());
            for (StatementRow row : rows.getValue()) {
                report(last, match.of(row), row.place());
            }
            for (StatementFinding missing : match.onlyInGateway()) {
                report(last, missing, ++lastPlace);
            }
        }
        waiting.clear();
        waitingRows = 0;
        return last;
    }

    private void report(Begun order, StatementFinding finding, int place) {
        findings.accept(order.erased ? finding.erased(new PersonalValues(kind)) : finding, place);
    }
}
