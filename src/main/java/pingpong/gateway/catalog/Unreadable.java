package pingpong.gateway.catalog;

import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.internal.LegiblePart;

/** Says in plain words why some content makes no sense. */
public final class Unreadable extends Exception {
    private static final long serialVersionUID = 1;

    private final @Nullable OrderKey order;
    private final LegiblePart legible;

    public Unreadable(String message) {
        this(message, null, LegiblePart.NOTHING);
    }

    private Unreadable(String message, @Nullable OrderKey order, LegiblePart legible) {
        super(message, null, false, false);
        this.order = order;
        this.legible = legible;
    }

    Unreadable about(String kind, String orderNo, LegiblePart part) {
        return new Unreadable(getMessage(), new OrderKey(kind, orderNo), part);
    }

    /** The order that it concerns, if that much could be read. */
    public @Nullable OrderKey order() {
        return order;
    }

    public LegiblePart legible() {
        return legible;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
