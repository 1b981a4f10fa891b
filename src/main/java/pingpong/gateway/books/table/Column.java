package pingpong.gateway.books.table;

/**
 * A column that the gateway can use.
 *
 * @param field its name, as the catalogue spells it
 */
public record Column(String field, Content content) {
    public enum Content {
        ORDER_NO,
        STATUS,
        TIME,
        NUMBER,
        TEXT
    }
}
