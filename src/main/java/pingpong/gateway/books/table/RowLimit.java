package pingpong.gateway.books.table;

import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import pingpong.gateway.problem.text.ExceptionMessages;

/** Stops a file with no line breaks, or with a quote left open, from being read into memory as one row. */
public final class RowLimit extends FilterReader {
    static final int MOST_CHARACTERS = 1 << 20;

    /** As in Excel. */
    static final int MOST_CELLS = 16_384;

    private final Charset charset;
    private long sinceLastRow;

    public RowLimit(InputStream file, Charset charset) {
        super(new InputStreamReader(file, charset.newDecoder()));
        this.charset = charset;
    }

    public void rowEnded() {
        sinceLastRow = 0;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count;
        try {
            count = super.read(buffer, offset, length);
        } catch (CharacterCodingException e) {
            throw ExceptionMessages.create(text -> new IOException(text, e), TableMessages.WRONG_CHARSET.with(charset));
        }
        sinceLastRow += Math.max(count, 0);
        if (sinceLastRow > MOST_CHARACTERS) {
            throw ExceptionMessages.create(IOException::new, TableMessages.ROW_TOO_LONG.with());
        }
        return count;
    }
}
