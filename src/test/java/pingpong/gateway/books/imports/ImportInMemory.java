package pingpong.gateway.books.imports;

import static pingpong.gateway.testing.ShippedCatalog.CATALOG;

import java.io.IOException;
import java.io.InputStream;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import pingpong.gateway.books.table.ColumnNames;
import pingpong.gateway.order.Registered;
import pingpong.gateway.order.Registration;
import pingpong.gateway.order.RegistrationEffect;
import pingpong.gateway.order.RegistrationOutcome;
import pingpong.gateway.order.RegistrationReader;
import pingpong.gateway.order.UnsentDeliveries;

/** All of an import but the database: each row that is read goes to {@code rows}. */
public record ImportInMemory(Consumer<Registration> rows) implements ImportTarget {
    private static final RegistrationReader READER =
            new RegistrationReader(CATALOG, Clock.fixed(Instant.parse("2027-01-01T00:00:00Z"), ZoneOffset.UTC));

    public OrderImport.Summary run(InputStream file, OrderImport.Options options) throws IOException {
        try (ImportRows read = OrderImport.open(file, options, new ColumnNames(CATALOG.kinds(), options.mapping()))) {
            return new ImportRun(READER, options, read, this).finish();
        }
    }

    @Override
    public List<RegistrationOutcome> register(List<Registration> batch) {
        batch.forEach(rows);
        RegistrationEffect created = new RegistrationEffect(Registered.CREATED, UnsentDeliveries.Dismissed.NONE);
        return Collections.nCopies(batch.size(), new RegistrationOutcome.Accepted(created));
    }
}
