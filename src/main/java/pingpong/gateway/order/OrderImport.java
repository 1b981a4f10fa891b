package pingpong.gateway.order;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toSet;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.database.Pool;
import pingpong.gateway.order.internal.OrderEvent;
import pingpong.gateway.order.internal.Registered;
import pingpong.gateway.order.internal.Registrar;
import pingpong.gateway.order.internal.RegistrationChanges;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.text.Text;
import tools.jackson.databind.JsonNode;

/** Registers the orders in a file as it streams in. A bad row is reported and stops no other; a second run is safe. */
public final class OrderImport {
    private static final int ROWS_A_COMMIT = 200;
    private static final int MOST_ERRORS_LISTED = 1000;

    private final Catalog catalog;
    private final RegistrationReader reader;
    private final RegistrationChanges registrations;
    private final Pool pool;

    public enum Format {
        CSV,
        JSON_LINES
    }

    /**
     * @param kind for rows that name none
     * @param zone for times that name none
     */
    public record Options(
            Format format,
            Charset charset,
            @Nullable String kind,
            @Nullable ZoneId zone) {}

    /**
     * @param errors the first thousand of the failed rows
     * @param complete false if the last error kept the rest of the file from being read
     */
    public record Summary(long created, long unchanged, long failed, List<RowError> errors, boolean complete) {}

    public record RowError(long row, String error) {}

    private record Row(long number, Registration registration) {}

    OrderImport(Catalog catalog, RegistrationReader reader, RegistrationChanges registrations, Pool pool) {
        this.catalog = catalog;
        this.reader = reader;
        this.registrations = registrations;
        this.pool = pool;
    }

    public Summary run(InputStream file, Options options) {
        return run(file, options, row -> {});
    }

    /** @param guard may refuse a row with a Problem */
    public Summary run(InputStream file, Options options, Consumer<Registration> guard) {
        return run(file, options, guard, Registrar.ROUTE);
    }

    public Summary runAs(Registrar registrar, InputStream file, Options options) {
        return run(file, options, row -> {}, registrar);
    }

    private Summary run(InputStream file, Options options, Consumer<Registration> guard, Registrar registrar) {
        Set<String> orderNoNames = Stream.concat(
                        Stream.of("orderNo"),
                        (options.kind == null ? catalog.kinds().stream() : Stream.of(reader.kind(options.kind)))
                                .map(kind -> kind.orderNoName()))
                .map(WrittenValue::name)
                .collect(toSet());
        RowLimit limit = new RowLimit(new InputStreamReader(file, options.charset.newDecoder()));
        BufferedReader text = new BufferedReader(limit);
        try {
            return new Run(options, guard, registrar)
                    .over(options.format == Format.CSV ? new CsvRows(text, orderNoNames) : new JsonLines(text), limit);
        } catch (IOException e) {
            throw Problem.malformed(explain(e, options));
        }
    }

    private static String explain(IOException e, Options options) {
        return e instanceof CharacterCodingException
                ? "The file is not " + options.charset + " text. Save it as CSV UTF-8, or name its charset,"
                        + " as in Content-Type: text/csv; charset=GB18030"
                : Text.line(String.valueOf(e.getMessage()), 200);
    }

    private final class Run {
        private final Options options;
        private final Consumer<Registration> guard;
        private final Registrar registrar;
        private final List<Row> waiting = new ArrayList<>();
        private final List<RowError> errors = new ArrayList<>();
        private long created;
        private long unchanged;
        private long failed;

        Run(Options options, Consumer<Registration> guard, Registrar registrar) {
            this.registrar = registrar;
            this.options = options;
            this.guard = guard;
        }

        Summary over(ImportRows rows, RowLimit limit) {
            RowError fatal = null;
            try {
                while (readOne(rows)) {
                    limit.rowEnded();
                    if (waiting.size() == ROWS_A_COMMIT) {
                        commit();
                    }
                }
            } catch (IOException e) {
                fatal = new RowError(rows.row(), explain(e, options) + ". Nothing from this row on was read");
            }
            commit();
            errors.sort(comparing(RowError::row));
            if (fatal != null) {
                failed++;
                errors.add(fatal);
            }
            return new Summary(created, unchanged, failed, errors, fatal == null);
        }

        private boolean readOne(ImportRows rows) throws IOException {
            try {
                JsonNode content = rows.next();
                if (content == null) {
                    return false;
                }
                waiting.add(new Row(rows.row(), reader.read(options.kind, null, content, options.zone)));
            } catch (Problem e) {
                fail(rows.row(), e);
            }
            return true;
        }

        private void commit() {
            waiting.sort(comparing(row -> row.registration.key(), Orders.LOCK_ORDER));
            pool.transact(() -> waiting.forEach(this::register));
            waiting.clear();
        }

        private void register(Row row) {
            try {
                guard.accept(row.registration);
                if (registrations.register(row.registration, registrar, OrderEvent.Via.IMPORT) == Registered.CREATED) {
                    created++;
                } else {
                    unchanged++;
                }
            } catch (Problem e) {
                fail(row.number, e);
            }
        }

        private void fail(long row, Problem problem) {
            if (++failed <= MOST_ERRORS_LISTED) {
                errors.add(new RowError(row, problem.getMessage()));
            }
        }
    }
}
