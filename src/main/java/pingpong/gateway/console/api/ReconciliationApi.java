package pingpong.gateway.console.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStreamWriter;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import pingpong.gateway.books.FileFormat;
import pingpong.gateway.books.Selection;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.console.view.Reconciliation;
import pingpong.gateway.database.TimeRange;

@RestController
final class ReconciliationApi {
    private final Reconciliation reconciliation;
    private final Catalog catalog;
    private final Downloads downloads;

    ReconciliationApi(Reconciliation reconciliation, Catalog catalog, Downloads downloads) {
        this.reconciliation = reconciliation;
        this.catalog = catalog;
        this.downloads = downloads;
    }

    @GetMapping("/api/reconciliation.csv")
    void csv(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Selection selection =
                Arguments.ofQuery(request, "kind", "from", "to", "zone").selection(catalog);
        TimeRange period = selection.period();
        downloads.send(
                response,
                FileFormat.CSV,
                "reconciliation",
                out -> reconciliation.write(
                        selection.kind(),
                        period.from(),
                        period.to(),
                        selection.zone(),
                        new OutputStreamWriter(out, UTF_8)));
    }
}
