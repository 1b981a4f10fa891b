package pingpong.gateway.catalog;

import org.jspecify.annotations.Nullable;
import pingpong.gateway.problem.text.Message;

/** Says in plain words why some content makes no sense. */
public final class Unreadable extends Exception {
    private static final long serialVersionUID = 1;

    private final @Nullable OrderKey order;
    private final LegiblePart legible;
    private final Message message;

    public Unreadable(String message) {
        this(Message.verbatim(message));
    }

    public Unreadable(Message message) {
        this(message, null, LegiblePart.NOTHING);
    }

    private Unreadable(Message message, @Nullable OrderKey order, LegiblePart legible) {
        super(message.toString(), null, false, false);
        this.message = message;
        this.order = order;
        this.legible = legible;
    }

    Unreadable about(String kind, String orderNo, LegiblePart part) {
        return new Unreadable(message, new OrderKey(kind, orderNo), part);
    }

    /** The order that it concerns, if that much could be read. */
    public @Nullable OrderKey order() {
        return order;
    }

    public LegiblePart legible() {
        return legible;
    }

    public Message message() {
        return message;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
