package pingpong.gateway.books;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Sql;

/**
 * Counts one comparison's findings, and collects them in a temporary table of the caller's transaction. A comparison that
 * is refused halfway thereby leaves no dead rows behind, which would fill the disk as well as live ones.
 */
final class FindingWriter {
    private static final int BATCH = 1000;

    /** For a row's other columns and its entries in three indexes. */
    private static final int BYTES_BESIDE_DETAIL = 250;

    private static final String CREATE =
            "CREATE TEMPORARY TABLE new_finding (place integer, finding text, order_no text, detail text) ON COMMIT DROP";
    private static final String COLLECT = "INSERT INTO pg_temp.new_finding SELECT * FROM unnest(?, ?, ?, ?)";
    private static final String STORE = """
            INSERT INTO gateway.finding (statement_id, place, finding, order_no, detail)
            SELECT ?, * FROM pg_temp.new_finding
            """;

    private final JdbcClient sql;
    private final boolean dryRun;
    private final LongConsumer requireRoom;
    private final List<Line> batch = new ArrayList<>();
    private final Map<Agreement, Long> counts = new EnumMap<>(Agreement.class);
    private final Map<Explanation, Long> explanations = new EnumMap<>(Explanation.class);
    private long bytes;

    private record Line(int place, String finding, @Nullable String orderNo, String detail) {}

    /**
     * @param dryRun whether only to count
     * @param requireRoom is given the bytes so far, and may refuse them
     */
    FindingWriter(JdbcClient sql, boolean dryRun, LongConsumer requireRoom) {
        this.sql = sql;
        this.dryRun = dryRun;
        this.requireRoom = requireRoom;
        Stream.of(Agreement.values()).forEach(agreement -> counts.put(agreement, 0L));
        sql.sql(CREATE).update();
    }

    void add(StatementFinding finding, int place) {
        counts.merge(finding.finding(), 1L, Long::sum);
        if (finding.explanation() != null) {
            explanations.merge(finding.explanation(), 1L, Long::sum);
        }
        if (!dryRun) {
            Line line = new Line(place, finding.finding().name(), finding.orderNo(), finding.json());
            // The order number is in the detail, in a column and in an index.
            bytes += BYTES_BESIDE_DETAIL + size(line.detail) + 2L * size(line.orderNo);
            batch.add(line);
        }
        if (batch.size() == BATCH) {
            flush();
        }
    }

    /** About how much of the database they take. */
    long bytes() {
        return bytes;
    }

    void storeUnder(long statementId) {
        flush();
        sql.sql(STORE).param(statementId).update();
    }

    private void flush() {
        requireRoom.accept(bytes);
        sql.sql(COLLECT)
                .param(Sql.column("integer", batch, Line::place))
                .param(Sql.column("text", batch, Line::finding))
                .param(Sql.column("text", batch, Line::orderNo))
                .param(Sql.column("text", batch, Line::detail))
                .update();
        batch.clear();
    }

    private static int size(@Nullable String text) {
        return text == null ? 0 : text.getBytes(UTF_8).length;
    }

    Map<Agreement, Long> counts() {
        return counts;
    }

    Map<Explanation, Long> explanations() {
        return explanations;
    }
}
