package pingpong.gateway.books.table;

import pingpong.gateway.order.WrittenValue;

/** A cell's value as text, and how the file stored it. */
record SheetCell(String text, Stored stored) {
    static final SheetCell EMPTY = new SheetCell("", Stored.TEXT);

    enum Stored {
        /** In a CSV file, where a number and a text look alike. */
        UNTYPED,
        TEXT,
        NUMBER,
        DATE,
        /** A formula that was saved without its result. */
        NOT_CALCULATED
    }

    SheetCell {
        text = WrittenValue.trimmed(text);
    }

    boolean isEmpty() {
        return text.isEmpty();
    }
}
