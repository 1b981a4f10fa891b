package pingpong.gateway.books;

import static java.util.Objects.requireNonNullElse;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.Sql;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.problem.text.Json;

/** Reads the comparisons that are kept, and their findings. */
public final class Comparisons {
    private static final String SELECT = "SELECT id, summary, purged_at FROM gateway.statement ";
    private static final String FINDINGS = """
            SELECT place, detail FROM gateway.finding
            WHERE statement_id = :id AND place > :after %s ORDER BY place LIMIT :limit::bigint
            """;

    private final JdbcClient lists;
    private final ReportShare share;

    Comparisons(Database database, ReportShare share) {
        this.lists = database.reports().sql();
        this.share = share;
    }

    /** Newest first. */
    public Slice<Comparison> page(@Nullable String kind, @Nullable String cursor, int limit) {
        return Slice.of(
                lists.sql(SELECT + "WHERE ? IN ('', kind) AND id < ? ORDER BY id DESC LIMIT ?")
                        .params(
                                requireNonNullElse(kind, ""),
                                cursor == null ? Long.MAX_VALUE : Slice.numbers(cursor, 1)[0],
                                limit + 1)
                        .query((row, n) -> Map.entry(row.getString("id"), read(row)))
                        .list(),
                limit);
    }

    public Comparison find(long id) {
        return find(lists, id);
    }

    /** In the order of the file, and then the results that it lacks. */
    public Slice<StatementFinding> findings(long id, @Nullable Agreement only, @Nullable String cursor, int limit) {
        List<Map.Entry<String, StatementFinding>> rows = query(
                        lists, id, only, cursor == null ? 0 : Slice.numbers(cursor, 1)[0], limit + 1)
                .query((row, n) -> Map.entry(row.getString("place"), StatementFinding.parse(row.getString("detail"))))
                .list();
        // Afterwards, since a purge may have begun in between.
        requireFindings(find(id));
        return Slice.of(rows, limit);
    }

    void forEachFinding(long id, @Nullable Agreement only, Consumer<StatementFinding> action) {
        share.forFile(sql -> {
            query(sql, id, only, 0, null).query(row -> {
                action.accept(StatementFinding.parse(row.getString("detail")));
            });
            requireFindings(find(sql, id));
        });
    }

    private static JdbcClient.StatementSpec query(
            JdbcClient sql, long id, @Nullable Agreement only, long after, @Nullable Integer limit) {
        String filter = only == null ? "" : "AND finding = :finding";
        return sql.sql(FINDINGS.formatted(filter))
                .param("id", id)
                .param("after", after)
                .param("finding", only == null ? "" : only.name())
                .param("limit", limit);
    }

    private static Comparison find(JdbcClient sql, long id) {
        return sql.sql(SELECT + "WHERE id = ?")
                .param(id)
                .query((row, n) -> read(row))
                .optional()
                .orElseThrow(() -> Problem.notFound(BooksMessages.NO_SUCH_STATEMENT.with(id)));
    }

    private static void requireFindings(Comparison comparison) {
        if (comparison.purgedAt() != null) {
            throw Problem.notFound(BooksMessages.FINDINGS_PURGED.with(comparison.id()));
        }
    }

    private static Comparison read(ResultSet row) throws SQLException {
        return Json.EXACT
                .readValue(row.getString("summary"), Comparison.class)
                .shown(row.getString("id"), Sql.instantOrNull(row, "purged_at"));
    }
}
