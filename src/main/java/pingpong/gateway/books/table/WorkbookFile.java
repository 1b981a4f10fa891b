package pingpong.gateway.books.table;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.springframework.util.StreamUtils;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.problem.text.Text;

/** An uploaded XLSX in a temporary file, checked to be whole and within the limits before any row is used. */
final class WorkbookFile implements Closeable {
    private static final long MIB = 1 << 20;
    private static final long LARGEST_FILE = 200 * MIB;
    private static final long LARGEST_UNPACKED = 1024 * MIB;
    private static final long HIGHEST_RATIO = 100;
    private static final long ANY_RATIO_UP_TO = 16 * MIB;

    private final Path path = Files.createTempFile("gateway-table", ".xlsx");
    private final WorkbookParts inspected = new WorkbookParts();

    WorkbookFile() throws IOException {}

    void receive(InputStream upload) throws IOException {
        try (OutputStream out = Files.newOutputStream(path)) {
            if (StreamUtils.copyRange(upload, out, 0, LARGEST_FILE) > LARGEST_FILE) {
                throw tooLarge(TableMessages.WORKBOOK_TOO_LARGE.with(LARGEST_FILE / MIB));
            }
        }
        try (LimitedDirectory file = new LimitedDirectory(Files.newByteChannel(path));
                ZipFile zip = openZip(file)) {
            file.opened();
            List<ZipArchiveEntry> parts = Collections.list(zip.getEntries());
            requireWithinLimits(
                    parts.stream().mapToDouble(ZipArchiveEntry::getSize).sum());
            for (ZipArchiveEntry part : parts) {
                try (InputStream content = zip.getInputStream(part)) {
                    inspected.inspect(content, part.getSize());
                } catch (IOException | XMLStreamException e) {
                    throw damaged(TableMessages.PART_UNREADABLE.with(Text.line(part.getName(), 60)));
                }
            }
        }
        inspected.requireEveryText();
    }

    Path path() {
        return path;
    }

    boolean hasStyles() {
        return inspected.hasStyles();
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(path);
    }

    private static ZipFile openZip(LimitedDirectory file) {
        try {
            return ZipFile.builder().setSeekableByteChannel(file).get();
        } catch (IOException e) {
            throw Problem.malformed(TableMessages.NOT_A_WORKBOOK.with());
        }
    }

    /** The sizes are those that the file states. Each part is then held to its own. */
    private void requireWithinLimits(double unpacked) throws IOException {
        if (unpacked > LARGEST_UNPACKED) {
            throw tooLarge(TableMessages.WORKBOOK_UNPACKS_TOO_LARGE.with(LARGEST_UNPACKED / MIB));
        }
        if (unpacked > Math.max(ANY_RATIO_UP_TO, HIGHEST_RATIO * Files.size(path))) {
            throw tooLarge(TableMessages.WORKBOOK_RATIO_TOO_HIGH.with(HIGHEST_RATIO));
        }
    }

    static Problem tooLarge(Message how) {
        return Problem.invalid(TableMessages.WORKBOOK_OVER_LIMIT.with(how));
    }

    static Problem damaged(Message how) {
        return Problem.malformed(TableMessages.WORKBOOK_DAMAGED.with(how));
    }
}
