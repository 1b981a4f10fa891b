package pingpong.gateway.table.internal;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.ProxyInputStream;
import org.springframework.util.StreamUtils;
import org.springframework.util.xml.StaxUtils;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.text.Text;

/** An uploaded XLSX in a temporary file, checked to be whole and within the limits before any row is used. */
final class WorkbookFile implements Closeable {
    private static final long MIB = 1 << 20;
    private static final long LARGEST_FILE = 200 * MIB;
    private static final long LARGEST_UNPACKED = 1024 * MIB;
    private static final long HIGHEST_RATIO = 100;

    /** What is read into memory at once: a row, a text, the styles or the list of sheets. */
    private static final long LARGEST_PIECE = 16 * MIB;

    private static final Set<String> PARTS_READ =
            Set.of("Types", "Relationships", "workbook", "styleSheet", "sst", "worksheet");
    private static final Pattern CELL_ADDRESS = Pattern.compile("[A-Z]{1,3}\\d{1,9}");

    private final Path path = Files.createTempFile("gateway-table", ".xlsx");
    private long sharedTexts;
    private boolean styled;

    WorkbookFile() throws IOException {}

    void receive(InputStream upload) throws IOException {
        try (OutputStream out = Files.newOutputStream(path)) {
            if (StreamUtils.copyRange(upload, out, 0, LARGEST_FILE) > LARGEST_FILE) {
                throw tooLarge("is larger than " + LARGEST_FILE / MIB + " MiB");
            }
        }
        try (ZipFile zip = openZip()) {
            List<ZipArchiveEntry> parts = Collections.list(zip.getEntries());
            requireWithinLimits(
                    parts.stream().mapToDouble(ZipArchiveEntry::getSize).sum());
            for (ZipArchiveEntry part : parts) {
                try (PartStream content = new PartStream(zip.getInputStream(part), part.getSize())) {
                    inspect(content);
                } catch (IOException | XMLStreamException e) {
                    throw damaged(Text.line(part.getName(), 60) + " cannot be read");
                }
            }
        }
    }

    Path path() {
        return path;
    }

    long sharedTexts() {
        return sharedTexts;
    }

    boolean hasStyles() {
        return styled;
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(path);
    }

    private ZipFile openZip() {
        try {
            return ZipFile.builder().setPath(path).get();
        } catch (IOException e) {
            throw Problem.malformed("The file is not an XLSX workbook, or is cut short. If it is an older .xls file or"
                    + " has a password, save it as .xlsx with no password");
        }
    }

    /** The sizes are those that the file states. Each part is then held to its own. */
    private void requireWithinLimits(double unpacked) throws IOException {
        if (unpacked > LARGEST_UNPACKED) {
            throw tooLarge("unpacks to more than " + LARGEST_UNPACKED / MIB + " MiB");
        }
        if (unpacked > Math.max(LARGEST_PIECE, HIGHEST_RATIO * Files.size(path))) {
            throw tooLarge("unpacks to more than " + HIGHEST_RATIO + " times its size");
        }
    }

    private void inspect(PartStream content) throws XMLStreamException {
        XMLStreamReader xml;
        try {
            xml = StaxUtils.createDefensiveInputFactory().createXMLStreamReader(content);
            xml.nextTag();
        } catch (XMLStreamException notXml) {
            return;
        }
        if (!PARTS_READ.contains(xml.getLocalName())) {
            return;
        }
        styled |= xml.getLocalName().equals("styleSheet");
        while (xml.hasNext()) {
            if (xml.next() == XMLStreamConstants.START_ELEMENT) {
                inspectElement(xml, content);
            }
        }
    }

    private void inspectElement(XMLStreamReader xml, PartStream content) {
        switch (xml.getLocalName()) {
            case "row" -> content.pieceEnded();
            case "si" -> {
                content.pieceEnded();
                sharedTexts++;
            }
            case "c" -> {
                // Room is made for every column up to the one named.
                String address = xml.getAttributeValue(null, "r");
                if (address != null && !CELL_ADDRESS.matcher(address).matches()) {
                    throw damaged("no sheet has a cell " + Text.line(address, 20));
                }
            }
            default -> {}
        }
    }

    private static Problem tooLarge(String how) {
        return Problem.invalid("The workbook " + how + ", which is the limit. Split it, or save it as CSV");
    }

    private static Problem damaged(String how) {
        return Problem.malformed("The workbook is damaged: " + how);
    }

    private static final class PartStream extends ProxyInputStream {
        private long left;
        private long inPiece;

        PartStream(InputStream content, long statedSize) {
            super(content);
            left = statedSize;
        }

        void pieceEnded() {
            inPiece = 0;
        }

        @Override
        protected void afterRead(int count) {
            left -= Math.max(count, 0);
            inPiece += Math.max(count, 0);
            if (left < 0) {
                throw damaged("it unpacks to more than it states");
            }
            if (inPiece > LARGEST_PIECE) {
                throw tooLarge("has a row, a text or styles that unpack to more than " + LARGEST_PIECE / MIB + " MiB");
            }
        }
    }
}
