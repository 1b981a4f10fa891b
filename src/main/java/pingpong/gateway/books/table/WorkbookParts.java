package pingpong.gateway.books.table;

import static java.util.Objects.requireNonNullElse;

import java.io.InputStream;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.xml.StaxUtils;
import pingpong.gateway.problem.text.Text;

/**
 * Looks through a workbook's parts for anything that fastexcel would need much memory for. It finds its elements by
 * their names alone, wherever they stand, so every part that is XML is held to the same limits.
 */
final class WorkbookParts {
    /** What is read into memory at once: a row, a shared text or a tag. */
    private static final int LARGEST_PIECE_MIB = 4;

    /** Cells refer to one table of shared texts, which fastexcel keeps in memory. These hold it to about 50 MB. */
    private static final int MOST_TEXTS = 500_000;

    private static final int MOST_TEXT_CHARACTERS = 16_000_000;

    /** About the bytes that stay in memory until the workbook is closed. */
    private static final long MOST_KEPT = 20_000_000;

    private static final int MOST_SHEETS = 1000;
    private static final int DEEPEST = 100;
    private static final int MOST_NAME_CHARACTERS = 100_000;
    private static final Set<String> PARTS_READ =
            Set.of("Types", "Relationships", "workbook", "styleSheet", "sst", "worksheet");
    private static final Pattern CELL_ADDRESS = Pattern.compile("[A-Z]{1,3}\\d{1,9}");

    private final Set<String> names = new HashSet<>();
    private long nameCharacters;
    private long kept;
    private long sharedTexts;
    private long sharedCharacters;
    private int lastTextUsed = -1;
    private boolean styled;

    /** A Problem says which limit it is past. */
    void inspect(InputStream content, long statedSize) throws XMLStreamException {
        Part part = new Part(content, statedSize);
        try {
            XMLStreamReader xml = StaxUtils.createDefensiveInputFactory().createXMLStreamReader(part);
            while (xml.hasNext()) {
                part.next(xml);
            }
        } catch (XMLStreamException notXml) {
            // Images are no XML, and Excel's own drawings are not always well-formed.
            if (PARTS_READ.contains(part.root)) {
                throw notXml;
            }
        }
    }

    /** After the last part. fastexcel would add empty texts to its table until it had the one that a cell refers to. */
    void requireEveryText() {
        if (lastTextUsed >= sharedTexts) {
            throw WorkbookFile.damaged(TableMessages.MISSING_SHARED_TEXT.with());
        }
    }

    boolean hasStyles() {
        return styled;
    }

    private void keep(long bytes) {
        kept += bytes;
        if (kept > MOST_KEPT) {
            throw WorkbookFile.tooLarge(TableMessages.WORKBOOK_TOO_MANY_STYLES.with());
        }
    }

    /** The parser keeps every name that it has seen. */
    private void noteName(@Nullable String name) {
        if (name != null && names.add(name)) {
            nameCharacters += name.length();
            if (nameCharacters > MOST_NAME_CHARACTERS) {
                throw WorkbookFile.damaged(TableMessages.IMPLAUSIBLE_XML.with());
            }
        }
    }

    private void noteNames(XMLStreamReader xml) {
        noteName(xml.getPrefix() + ":" + xml.getLocalName());
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            noteName(xml.getAttributePrefix(i) + ":" + xml.getAttributeLocalName(i));
        }
        for (int i = 0; i < xml.getNamespaceCount(); i++) {
            noteName(xml.getNamespacePrefix(i));
            noteName(xml.getNamespaceURI(i));
        }
    }

    private static int length(XMLStreamReader xml, String attribute) {
        return requireNonNullElse(xml.getAttributeValue(null, attribute), "").length();
    }

    /** fastexcel reads an empty value as an empty cell, and fails by itself on any other that is no number. */
    private static int index(String value) {
        try {
            return Integer.parseInt(value);
        } catch (NumberFormatException e) {
            return -1;
        }
    }

    private final class Part extends ProxyInputStream {
        private long left;
        private String root = "";
        private int depth;

        /** The depth of the outermost row or shared text that is open, or 0. */
        private int pieceDepth;

        private long pieceBytes;
        private int cells;
        private boolean hasText;

        /** The depth of an open cell that refers to a shared text, or 0. */
        private int referringDepth;

        /** The depth of that cell's open value, or 0. */
        private int valueDepth;

        private final StringBuilder value = new StringBuilder();

        /** The depth of an open formula that other cells share, or 0. */
        private int formulaDepth;

        private long formulaLength;
        private long longestFormula;

        Part(InputStream content, long statedSize) {
            super(content);
            left = statedSize;
        }

        void next(XMLStreamReader xml) throws XMLStreamException {
            if (pieceDepth == 0) {
                pieceBytes = 0;
            }
            switch (xml.next()) {
                case XMLStreamConstants.START_ELEMENT -> start(xml);
                case XMLStreamConstants.END_ELEMENT -> end();
                case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> text(xml);
                case XMLStreamConstants.PROCESSING_INSTRUCTION -> noteName(xml.getPITarget());
                default -> {}
            }
        }

        private void start(XMLStreamReader xml) {
            if (++depth > DEEPEST) {
                throw WorkbookFile.damaged(TableMessages.IMPLAUSIBLE_XML.with());
            }
            noteNames(xml);
            if (depth == 1) {
                root = xml.getLocalName();
                styled |= root.equals("styleSheet");
            }
            switch (xml.getLocalName()) {
                case "row" -> beginPiece();
                case "si" -> {
                    beginPiece();
                    hasText = true;
                    if (++sharedTexts > MOST_TEXTS) {
                        throw WorkbookFile.tooLarge(TableMessages.WORKBOOK_TOO_MANY_TEXTS.with(MOST_TEXTS));
                    }
                }
                case "v" -> valueDepth = referringDepth > 0 && valueDepth == 0 ? depth : valueDepth;
                case "c" -> cell(xml);
                case "f" -> formula(xml);
                case "xf" -> keep(60L + length(xml, "numFmtId"));
                case "numFmt" -> keep(150L + length(xml, "numFmtId") + length(xml, "formatCode"));
                case "Relationship" -> keep(150L + length(xml, "Id") + length(xml, "Target"));
                case "sheet" ->
                    keep(MOST_KEPT / MOST_SHEETS + length(xml, "name") + length(xml, "id") + length(xml, "sheetId"));
                default -> {}
            }
        }

        private void beginPiece() {
            if (pieceDepth == 0) {
                pieceDepth = depth;
                cells = 0;
                hasText = false;
            }
        }

        private void cell(XMLStreamReader xml) {
            if (pieceDepth > 0 && ++cells > RowLimit.MOST_CELLS) {
                throw WorkbookFile.tooLarge(TableMessages.WORKBOOK_ROW_TOO_WIDE.with(RowLimit.MOST_CELLS));
            }
            if (pieceDepth > 0 && referringDepth == 0 && "s".equals(xml.getAttributeValue(null, "t"))) {
                referringDepth = depth;
            }
            // Room is made for every column up to the one named.
            String address = xml.getAttributeValue(null, "r");
            if (pieceDepth > 0
                    && address != null
                    && !CELL_ADDRESS.matcher(address).matches()) {
                throw WorkbookFile.damaged(TableMessages.IMPOSSIBLE_CELL.with(Text.line(address, 20)));
            }
        }

        /** One that has a range is kept, and each cell in that range gets a copy of it. */
        private void formula(XMLStreamReader xml) {
            if (length(xml, "ref") + length(xml, "si") == 0) {
                return;
            }
            grow(longestFormula);
            if (length(xml, "ref") > 0) {
                keep(200);
            }
            if (formulaDepth == 0) {
                formulaDepth = depth;
                formulaLength = 0;
            }
        }

        private void text(XMLStreamReader xml) {
            if (valueDepth > 0) {
                value.append(xml.getText());
            }
            sharedCharacters += hasText && pieceDepth > 0 ? xml.getTextLength() : 0;
            if (sharedCharacters > MOST_TEXT_CHARACTERS) {
                throw WorkbookFile.tooLarge(TableMessages.WORKBOOK_TEXTS_TOO_LARGE.with(MOST_TEXT_CHARACTERS));
            }
            if (formulaDepth > 0) {
                keep(xml.getTextLength() + (formulaLength == 0 ? 50L : 0L));
                formulaLength += xml.getTextLength();
                longestFormula = Math.max(longestFormula, formulaLength);
            }
        }

        private void end() {
            if (depth == valueDepth) {
                lastTextUsed = Math.max(lastTextUsed, index(value.toString()));
                value.setLength(0);
                valueDepth = 0;
            }
            if (depth == referringDepth) {
                referringDepth = 0;
            }
            if (depth == formulaDepth) {
                formulaDepth = 0;
            }
            if (depth-- == pieceDepth) {
                pieceDepth = 0;
            }
        }

        @Override
        protected void afterRead(int count) {
            int bytes = Math.max(count, 0);
            left -= bytes;
            if (left < 0) {
                throw WorkbookFile.damaged(TableMessages.LARGER_THAN_STATED.with());
            }
            grow(bytes);
        }

        private void grow(long bytes) {
            pieceBytes += bytes;
            if (pieceBytes > LARGEST_PIECE_MIB << 20) {
                throw WorkbookFile.tooLarge(TableMessages.WORKBOOK_PIECE_TOO_LARGE.with(LARGEST_PIECE_MIB));
            }
        }
    }
}
