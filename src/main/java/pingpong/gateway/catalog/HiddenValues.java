package pingpong.gateway.catalog;

/** What stands in a stored field for a value that is not known. Leaving the field out would make it pass every check. */
public final class HiddenValues {
    public static final String UNREADABLE = "[unreadable]";
    public static final String ERASED = "[erased]";

    private HiddenValues() {}

    public static boolean isHidden(String value) {
        return value.equals(UNREADABLE) || value.equals(ERASED);
    }
}
