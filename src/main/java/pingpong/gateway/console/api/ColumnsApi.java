package pingpong.gateway.console.api;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import pingpong.gateway.books.internal.Selection;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.table.internal.TableFormat;
import pingpong.gateway.table.internal.TablePreview;
import pingpong.gateway.text.Text;

@RestController
final class ColumnsApi {
    private final Catalog catalog;

    ColumnsApi(Catalog catalog) {
        this.catalog = catalog;
    }

    @PostMapping("/api/columns")
    TablePreview preview(HttpServletRequest request) throws IOException {
        String kind = Arguments.ofQuery(request, "kind").kind(catalog);
        TableFormat format = Uploads.format(request);
        List<Kind> kinds = Selection.kinds(catalog, kind);
        InputStream file = Uploads.received(request);
        try (file) {
            return TablePreview.of(file, format, kinds);
        } catch (IOException e) {
            throw Problem.malformed(Text.line(String.valueOf(e.getMessage()), 300));
        }
    }
}
