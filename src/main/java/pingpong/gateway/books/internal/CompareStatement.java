package pingpong.gateway.books.internal;

import java.io.IOException;
import java.io.InputStream;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.database.Sql;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.table.ColumnMapping;
import pingpong.gateway.table.internal.TableFormat;
import pingpong.gateway.text.Json;
import pingpong.gateway.text.Text;

/** Compares a statement with the results of a period, and keeps all of the findings or none. It changes no order. */
public final class CompareStatement {
    private final ReportShare share;
    private final Catalog catalog;
    private final Clock clock;

    /** @param name by which people know the file */
    public record Request(
            Selection selection,
            TableFormat format,
            ColumnMapping mapping,
            @Nullable String name,
            String by,
            boolean dryRun) {}

    CompareStatement(ReportShare share, Catalog catalog, Clock clock) {
        this.share = share;
        this.catalog = catalog;
        this.clock = clock;
    }

    public Comparison run(Request request, InputStream file) {
        Kind kind = Optional.ofNullable(request.selection.kind())
                .flatMap(catalog::kind)
                .orElseThrow(() -> Problem.malformed("Give the statement's kind, one of "
                        + catalog.kinds().stream().map(Kind::name).collect(Collectors.joining(", "))));
        return share.inTurnOfFiles(pool -> {
            try (StatementReader rows =
                    new StatementReader(file, request.format, kind, request.mapping, request.selection.zone())) {
                return pool.inTransaction(() -> compare(pool.sql(), request, kind, rows));
            } catch (IOException e) {
                throw Problem.malformed(Text.line(String.valueOf(e.getMessage()), 300));
            }
        });
    }

    private Comparison compare(JdbcClient sql, Request request, Kind kind, StatementReader rows) {
        Instant began = clock.instant().truncatedTo(ChronoUnit.MICROS);
        Long id = request.dryRun
                ? null
                : sql.sql("INSERT INTO gateway.statement (created_at, kind, summary) VALUES (?, ?, '') RETURNING id")
                        .params(Sql.time(began), kind.name())
                        .query(Long.class)
                        .single();
        FindingWriter findings = new FindingWriter(sql, id);
        Selection selection = request.selection;
        new CompareOrders(sql, kind, selection, findings::add).run(rows);
        findings.flush();
        List<Amount> amounts = Amount.of(kind);
        Comparison comparison = new Comparison(
                null,
                began,
                request.by,
                request.name,
                kind.name(),
                selection.status(),
                selection.period().from(),
                selection.period().to(),
                Selection.nameOf(selection.zone()),
                request.mapping,
                rows.compared(),
                amounts.isEmpty() || amounts.stream().map(Amount::field).anyMatch(rows.compared()::contains),
                rows.rows(),
                findings.counts(),
                findings.explanations(),
                rows.ignored(),
                null);
        if (id != null) {
            sql.sql("UPDATE gateway.statement SET summary = ? WHERE id = ?")
                    .params(Json.write(comparison), id)
                    .update();
            new FindingErasure(sql).catchUp(id, kind, began);
        }
        return comparison.shown(id == null ? null : id.toString(), null);
    }
}
