package pingpong.gateway.table.internal;

import java.io.Closeable;
import java.io.IOException;
import java.util.AbstractList;
import org.dhatim.fastexcel.reader.ExcelReaderException;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.springframework.beans.DirectFieldAccessor;

/**
 * A workbook keeps its texts in one table, to which the cells refer. fastexcel collects that table in a list on the
 * heap, and adds to it without end if a cell refers past the last entry. It has no setting for either, so this list
 * takes the place of its own.
 */
final class SharedTexts extends AbstractList<String> implements Closeable {
    private final TextsOnDisk texts = new TextsOnDisk();
    private final long count;
    private long charactersInRow;

    /** @param count how many texts the table has */
    SharedTexts(long count) throws IOException {
        this.count = count;
    }

    void serve(ReadableWorkbook workbook) {
        DirectFieldAccessor fields = new DirectFieldAccessor(workbook);
        if (fields.getPropertyValue("sst.reader") != null) {
            fields.setPropertyValue("sst.values", this);
        }
    }

    void rowEnded() {
        charactersInRow = 0;
    }

    @Override
    public boolean add(String text) {
        if (texts.size() >= count) {
            throw new ExcelReaderException("A cell refers to a text that is not there");
        }
        return texts.add(text);
    }

    @Override
    public String get(int index) {
        String text = texts.get(index);
        charactersInRow += text.length();
        if (charactersInRow > RowLimit.MOST_CHARACTERS) {
            throw new ExcelReaderException("A row is over a million characters long");
        }
        return text;
    }

    @Override
    public int size() {
        return texts.size();
    }

    @Override
    public void close() throws IOException {
        texts.close();
    }
}
