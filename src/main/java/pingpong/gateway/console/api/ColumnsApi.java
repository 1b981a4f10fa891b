package pingpong.gateway.console.api;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import pingpong.gateway.books.Selection;
import pingpong.gateway.books.table.TableFormat;
import pingpong.gateway.books.table.TablePreview;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.console.ConsoleMessages;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.problem.text.ExceptionMessages;
import pingpong.gateway.settings.worker.Turns;

@RestController
final class ColumnsApi {
    private final Turns turns = new Turns(1, 8, Duration.ofMinutes(2), ConsoleMessages.TOO_MANY_FILES_READ.with());
    private final Catalog catalog;
    private final FileRoom room;

    ColumnsApi(Catalog catalog, FileRoom room) {
        this.catalog = catalog;
        this.room = room;
    }

    @PostMapping("/api/columns")
    TablePreview preview(HttpServletRequest request) throws IOException {
        String kind = Arguments.ofQuery(request, "kind").kind(catalog);
        TableFormat format = Uploads.format(request);
        List<Kind> kinds = Selection.kinds(catalog, kind);
        try (FileRoom.TemporaryFile file = Uploads.received(request, room)) {
            return inTurn(file, format, kinds);
        }
    }

    private TablePreview inTurn(FileRoom.TemporaryFile file, TableFormat format, List<Kind> kinds) {
        Turns.Turn turn = turns.take();
        try (turn) {
            room.requireDisk(file.size());
            return TablePreview.of(file.read(), format, kinds);
        } catch (IOException e) {
            throw Problem.malformed(ExceptionMessages.of(e).line(300));
        }
    }
}
