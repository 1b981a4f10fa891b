package pingpong.gateway.console.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.console.view.Reconciliation;

@RestController
final class ReconciliationApi {
    private final Reconciliation reconciliation;
    private final Catalog catalog;

    ReconciliationApi(Reconciliation reconciliation, Catalog catalog) {
        this.reconciliation = reconciliation;
        this.catalog = catalog;
    }

    /** By way of a private file: a slow download then holds no connection, and a failure leaves no half a report. */
    @GetMapping("/api/reconciliation.csv")
    void csv(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Arguments query = Arguments.ofQuery(request, "kind", "from", "to");
        Path file = Files.createTempFile("reconciliation", ".csv");
        try {
            try (Writer writer = Files.newBufferedWriter(file, UTF_8)) {
                reconciliation.write(query.kind(catalog), query.from(), query.to(), writer);
            }
            response.setContentType("text/csv;charset=UTF-8");
            response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"reconciliation.csv\"");
            response.setContentLengthLong(Files.size(file));
            Files.copy(file, response.getOutputStream());
        } finally {
            Files.delete(file);
        }
    }
}
