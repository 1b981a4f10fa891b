package pingpong.gateway.catalog;

import org.jspecify.annotations.Nullable;

/** Says in plain words why some content makes no sense. */
public final class Unreadable extends Exception {
    private static final long serialVersionUID = 1;

    private final @Nullable OrderKey order;

    public Unreadable(String message) {
        this(message, null);
    }

    private Unreadable(String message, @Nullable OrderKey order) {
        super(message, null, false, false);
        this.order = order;
    }

    Unreadable about(String kind, String orderNo) {
        return new Unreadable(getMessage(), new OrderKey(kind, orderNo));
    }

    /** The order that it concerns, if that much could be read. */
    public @Nullable OrderKey order() {
        return order;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
