package pingpong.gateway.books.imports;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.time.ZoneId;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.books.table.ColumnMapping;
import pingpong.gateway.books.table.ColumnNames;
import pingpong.gateway.books.table.RowLimit;
import pingpong.gateway.books.table.TableFormat;
import pingpong.gateway.books.table.TableReader;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.database.Pool;
import pingpong.gateway.order.OrderEvent;
import pingpong.gateway.order.RegisterByRoute;
import pingpong.gateway.order.Registrar;
import pingpong.gateway.order.Registration;
import pingpong.gateway.order.RegistrationReader;
import pingpong.gateway.order.RegistrationRequest;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.problem.text.Message;

/** Registers the orders in a file as it streams in. A bad row is reported and stops no other; a second run is safe. */
public final class OrderImport {

    private final Catalog catalog;
    private final RegistrationReader reader;
    private final RegisterByRoute registrations;
    private final Pool pool;

    public enum Format {
        CSV,
        JSON_LINES,
        XLSX
    }

    /**
     * @param charset of a file that is text
     * @param kind for rows that name none
     * @param zone for times that name none
     * @param dryRun whether to tell what would happen, and store nothing
     */
    public record Options(
            Format format,
            Charset charset,
            @Nullable String kind,
            @Nullable ZoneId zone,
            ColumnMapping mapping,
            boolean dryRun) {}

    /**
     * @param settled rows that gave a status to an order that was already registered
     * @param updated rows that changed only the references of such an order
     * @param dismissed deliveries that will not be sent, since their results were given as processed elsewhere
     * @param inFlight further such deliveries, which were being sent and may still reach their destinations
     * @param errors the first thousand of the failed rows
     * @param complete false if the last error kept the rest of the file from being read
     * @param ignored the first thousand of the columns, sheets and rows of totals that were left out
     * @param dryRun true if nothing was stored
     */
    public record Summary(
            long created,
            long settled,
            long updated,
            long unchanged,
            long dismissed,
            long inFlight,
            long failed,
            List<RowError> errors,
            boolean complete,

            List<Message> ignored,

            boolean dryRun) {}

    /** @param sheet null outside a workbook */
    public record RowError(
            long row, Message error, @Nullable String sheet) {}

    public OrderImport(Catalog catalog, RegistrationReader reader, RegisterByRoute registrations, Pool pool) {
        this.catalog = catalog;
        this.reader = reader;
        this.registrations = registrations;
        this.pool = pool;
    }

    public Summary runAs(Registrar registrar, InputStream file, Options options) {
        ColumnNames names = new ColumnNames(
                options.kind == null ? catalog.kinds() : List.of(reader.kind(options.kind)), options.mapping);
        Function<List<Registration>, List<RegistrationRequest>> requests = batch -> batch.stream()
                .map(row -> new RegistrationRequest(row, registrar, OrderEvent.Via.IMPORT))
                .toList();
        try (ImportRows rows = open(file, options, names);
                ImportTarget target = options.dryRun
                        ? new DryRun(pool, batch -> registrations.registerAll(requests.apply(batch)))
                        : batch -> registrations.registerNewFirst(requests.apply(batch))) {
            return new ImportRun(reader, options, rows, target).finish();
        } catch (IOException e) {
            throw Problem.malformed(ImportRun.explain(e));
        }
    }

    static ImportRows open(InputStream file, Options options, ColumnNames names) throws IOException {
        StatusColumn status = new StatusColumn(names, options.mapping);
        return switch (options.format) {
            case CSV -> TableRows.of(new TableReader(file, new TableFormat.Csv(options.charset), names), status);
            case XLSX -> TableRows.of(new TableReader(file, new TableFormat.Xlsx(), names), status);
            case JSON_LINES -> new JsonLines(new RowLimit(file, options.charset), names, status);
        };
    }
}
