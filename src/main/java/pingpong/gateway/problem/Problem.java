package pingpong.gateway.problem;

import pingpong.gateway.PublicApi;
import pingpong.gateway.problem.text.Message;

/** A refusal whose message is meant for whoever asked. */
@PublicApi
public class Problem extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int status;
    private final Message message;

    protected Problem(int status, String message) {
        this(status, Message.verbatim(message));
    }

    protected Problem(int status, Message message) {
        super(message.toString(), null, false, false);
        this.status = status;
        this.message = message;
    }

    /** It cannot be read at all. */
    public static Problem malformed(String message) {
        return malformed(Message.verbatim(message));
    }

    public static Problem malformed(Message message) {
        return new Problem(400, message);
    }

    /** The caller's role does not allow it. */
    public static Problem forbidden(String message) {
        return forbidden(Message.verbatim(message));
    }

    public static Problem forbidden(Message message) {
        return new Problem(403, message);
    }

    public static Problem notFound(String message) {
        return notFound(Message.verbatim(message));
    }

    public static Problem notFound(Message message) {
        return new Problem(404, message);
    }

    /** It goes against the present state. */
    public static Problem conflict(String message) {
        return conflict(Message.verbatim(message));
    }

    public static Problem conflict(Message message) {
        return new Problem(409, message);
    }

    /** What the caller saw has changed since. */
    public static Problem outdated(String message) {
        return outdated(Message.verbatim(message));
    }

    public static Problem outdated(Message message) {
        return new Problem(412, message);
    }

    /** It can be read, but a value is wrong. */
    public static Problem invalid(String message) {
        return invalid(Message.verbatim(message));
    }

    public static Problem invalid(Message message) {
        return new Problem(422, message);
    }

    /** It may succeed later. */
    public static Problem busy(String message) {
        return busy(Message.verbatim(message));
    }

    public static Problem busy(Message message) {
        return new Problem(503, message);
    }

    /** The HTTP status that stands for it. */
    public int status() {
        return status;
    }

    /** What {@link #getMessage} says in English, for the gateway to give in the caller's language. */
    public Message message() {
        return message;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
