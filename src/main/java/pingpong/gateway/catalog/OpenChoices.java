package pingpong.gateway.catalog;

import java.util.ArrayList;
import java.util.List;

/** A suggested entry has {@link #MARK} wherever a guess could deliver a wrong result. It cannot be used like that. */
public final class OpenChoices {
    public static final String MARK = "CHOOSE";

    static final String REMEDY =
            "replace " + MARK + " with your choice; the comment in the suggested entry explains it";

    private OpenChoices() {}

    /** The settings that still have the mark. In {@code unregistered} and a field's currency it is no valid value. */
    static List<String> in(KindSettings settings) {
        List<String> open = new ArrayList<>();
        if (MARK.equals(settings.orderNo())) {
            open.add("order-no");
        }
        if (MARK.equals(settings.status())) {
            open.add("status");
        }
        if (settings.results().contains(MARK)) {
            open.add("results");
        }
        return open;
    }
}
