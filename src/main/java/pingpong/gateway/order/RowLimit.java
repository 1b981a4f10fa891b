package pingpong.gateway.order;

import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;

/** Stops a file with no line breaks, or with a quote left open, from being read into memory as one row. */
final class RowLimit extends FilterReader {
    private static final int MOST_CHARACTERS = 1 << 20;

    private long sinceLastRow;

    RowLimit(Reader text) {
        super(text);
    }

    void rowEnded() {
        sinceLastRow = 0;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = super.read(buffer, offset, length);
        sinceLastRow += Math.max(count, 0);
        if (sinceLastRow > MOST_CHARACTERS) {
            throw new IOException("The row is over a million characters long. Is a quote left open?");
        }
        return count;
    }
}
