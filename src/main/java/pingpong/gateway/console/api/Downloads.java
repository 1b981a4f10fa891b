package pingpong.gateway.console.api;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import pingpong.gateway.books.FileFormat;
import pingpong.gateway.console.api.FileRoom.Content;

/**
 * Sends a report by way of a private file. A slow download then holds no connection to the database, a failure is an
 * error and never half a report, and the stated length lets the caller notice a download that broke off.
 */
final class Downloads {
    static final String CSV = "text/csv;charset=UTF-8";
    private static final String XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

    private final FileRoom room;

    Downloads(FileRoom room) {
        this.room = room;
    }

    void send(HttpServletResponse response, FileFormat format, String name, Content content) throws IOException {
        send(
                response,
                format == FileFormat.CSV ? CSV : XLSX,
                name + "." + format.name().toLowerCase(Locale.ROOT),
                content);
    }

    /** @param fileName null for an answer that is not to be saved */
    void send(HttpServletResponse response, String type, @Nullable String fileName, Content content)
            throws IOException {
        try (FileRoom.TemporaryFile file = room.write(content)) {
            response.setContentType(type);
            if (fileName != null) {
                response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + fileName + "\"");
            }
            response.setContentLengthLong(file.size());
            file.read().transferTo(response.getOutputStream());
        }
    }
}
