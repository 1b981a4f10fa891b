package pingpong.gateway.books.internal;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Sql;

/** Counts one comparison's findings, and stores them a batch at a time in the caller's transaction. */
final class FindingWriter {
    private static final int BATCH = 1000;
    private static final String INSERT = """
            INSERT INTO gateway.finding (statement_id, place, finding, order_no, detail)
            SELECT ?, * FROM unnest(?, ?, ?, ?)
            """;

    private final JdbcClient sql;
    private final @Nullable Long statementId;
    private final List<Map.Entry<Integer, StatementFinding>> batch = new ArrayList<>();
    private final Map<Agreement, Long> counts = new EnumMap<>(Agreement.class);
    private final Map<Explanation, Long> explanations = new EnumMap<>(Explanation.class);

    /** @param statementId null for a dry run, which only counts */
    FindingWriter(JdbcClient sql, @Nullable Long statementId) {
        this.sql = sql;
        this.statementId = statementId;
        Stream.of(Agreement.values()).forEach(agreement -> counts.put(agreement, 0L));
    }

    void add(StatementFinding finding, int place) {
        counts.merge(finding.finding(), 1L, Long::sum);
        if (finding.explanation() != null) {
            explanations.merge(finding.explanation(), 1L, Long::sum);
        }
        if (statementId != null) {
            batch.add(Map.entry(place, finding));
        }
        if (batch.size() == BATCH) {
            flush();
        }
    }

    void flush() {
        if (!batch.isEmpty()) {
            sql.sql(INSERT)
                    .param(statementId)
                    .param(Sql.column("integer", batch, Map.Entry::getKey))
                    .param(Sql.column(
                            "text", batch, entry -> entry.getValue().finding().name()))
                    .param(Sql.column("text", batch, entry -> entry.getValue().orderNo()))
                    .param(Sql.column("text", batch, entry -> entry.getValue().json()))
                    .update();
            batch.clear();
        }
    }

    Map<Agreement, Long> counts() {
        return counts;
    }

    Map<Explanation, Long> explanations() {
        return explanations;
    }
}
