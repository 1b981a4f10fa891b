package pingpong.gateway.dispatch;

import pingpong.gateway.inbox.Arrival;
import pingpong.gateway.text.Text;

/** A failure that one notification is to blame for. It rolls its batch back; if it recurs, that one is held. */
final class JudgingFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final long notificationId;
    private final boolean inRouter;

    private JudgingFailure(Arrival arrival, boolean inRouter, String detail) {
        super(detail, null, false, false);
        this.notificationId = arrival.id();
        this.inRouter = inRouter;
    }

    static JudgingFailure inRouter(Arrival arrival, String detail) {
        return new JudgingFailure(arrival, true, detail);
    }

    static JudgingFailure unforeseen(Arrival arrival, Throwable cause) {
        return new JudgingFailure(arrival, false, "It could not be processed: " + Text.cause(cause));
    }

    long notificationId() {
        return notificationId;
    }

    boolean inRouter() {
        return inRouter;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
