package pingpong.gateway.console.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.Objects;
import org.springframework.http.HttpStatus;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.http.MediaType;
import org.springframework.security.core.Authentication;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;
import pingpong.gateway.books.imports.OrderImport;
import pingpong.gateway.console.ConsoleMessages;
import pingpong.gateway.settings.worker.Turns;

@RestController
final class ImportApi {
    private final Turns turns = new Turns(2, 8, Duration.ofMinutes(2), ConsoleMessages.TOO_MANY_FILES_READ.with());
    private final OrderImport orderImport;
    private final FileRoom room;

    ImportApi(OrderImport orderImport, FileRoom room) {
        this.orderImport = orderImport;
        this.room = room;
    }

    @PostMapping("/api/orders/import")
    OrderImport.Summary run(HttpServletRequest request, Authentication caller) throws IOException {
        room.requireDisk(0);
        Turns.Turn turn = turns.take();
        try (turn) {
            return importFile(request, caller);
        }
    }

    private OrderImport.Summary importFile(HttpServletRequest request, Authentication caller) throws IOException {
        Arguments query = Arguments.ofQuery(request, "kind", "zone", "map", "ignore", "mapStatus", "dryRun");
        MediaType type = type(request);
        Charset charset = Objects.requireNonNullElse(type.getCharset(), UTF_8);
        return orderImport.runAs(
                Callers.registrar(caller),
                request.getInputStream(),
                new OrderImport.Options(
                        format(type),
                        charset,
                        query.text("kind"),
                        query.zone(),
                        query.mapping(),
                        query.isTrue("dryRun")));
    }

    private static MediaType type(HttpServletRequest request) {
        try {
            return MediaType.parseMediaType(Objects.requireNonNullElse(request.getContentType(), ""));
        } catch (InvalidMediaTypeException e) {
            throw unsupported();
        }
    }

    private static OrderImport.Format format(MediaType type) {
        if (type.getSubtype().contains("json")) {
            return OrderImport.Format.JSON_LINES;
        }
        if (Uploads.isXlsx(type)) {
            return OrderImport.Format.XLSX;
        }
        if (Uploads.isCsv(type)) {
            return OrderImport.Format.CSV;
        }
        throw unsupported();
    }

    private static ResponseStatusException unsupported() {
        return new ResponseStatusException(
                HttpStatus.UNSUPPORTED_MEDIA_TYPE,
                "Send the file as the body, with Content-Type: text/csv, application/x-ndjson or"
                        + " application/vnd.openxmlformats-officedocument.spreadsheetml.sheet, and a known charset if"
                        + " text is not UTF-8");
    }
}
