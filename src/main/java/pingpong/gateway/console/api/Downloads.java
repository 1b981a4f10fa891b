package pingpong.gateway.console.api;

import jakarta.servlet.http.HttpServletResponse;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import pingpong.gateway.books.internal.FileFormat;

/**
 * Sends a report by way of a private file. A slow download then holds no connection to the database, a failure is an
 * error and never half a report, and the stated length lets the caller notice a download that broke off.
 */
final class Downloads {
    static final String CSV = "text/csv;charset=UTF-8";
    private static final String XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private Downloads() {}

    static void send(HttpServletResponse response, FileFormat format, String name, Content content) throws IOException {
        send(
                response,
                format == FileFormat.CSV ? CSV : XLSX,
                name + "." + format.name().toLowerCase(Locale.ROOT),
                content);
    }

    /** @param fileName null for an answer that is not to be saved */
    static void send(HttpServletResponse response, String type, @Nullable String fileName, Content content)
            throws IOException {
        try (FileChannel file = written(content)) {
            response.setContentType(type);
            if (fileName != null) {
                response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + fileName + "\"");
            }
            response.setContentLengthLong(file.size());
            Channels.newInputStream(file.position(0)).transferTo(response.getOutputStream());
        }
    }

    /** A temporary file that goes when it is closed, or when the gateway is killed. The caller closes it. */
    static FileChannel written(Content content) {
        FileChannel file = null;
        try {
            file = FileChannel.open(
                    Files.createTempFile("gateway-report", null),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(file), 1 << 16);
            content.writeTo(out);
            out.flush();
            return file;
        } catch (IOException e) {
            IOUtils.closeQuietly(file);
            throw new UncheckedIOException(e);
        } catch (RuntimeException e) {
            IOUtils.closeQuietly(file);
            throw e;
        }
    }
}
