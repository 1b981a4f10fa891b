package pingpong.gateway.problem;

import pingpong.gateway.annotation.PublicApi;

/** A refusal whose message is meant for whoever asked. */
@PublicApi
public class Problem extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int status;

    protected Problem(int status, String message) {
        super(message, null, false, false);
        this.status = status;
    }

    /** It cannot be read at all. */
    public static Problem malformed(String message) {
        return new Problem(400, message);
    }

    /** The caller's role does not allow it. */
    public static Problem forbidden(String message) {
        return new Problem(403, message);
    }

    public static Problem notFound(String message) {
        return new Problem(404, message);
    }

    /** It goes against the present state. */
    public static Problem conflict(String message) {
        return new Problem(409, message);
    }

    /** What the caller saw has changed since. */
    public static Problem outdated(String message) {
        return new Problem(412, message);
    }

    /** It can be read, but a value is wrong. */
    public static Problem invalid(String message) {
        return new Problem(422, message);
    }

    /** It may succeed later. */
    public static Problem busy(String message) {
        return new Problem(503, message);
    }

    /** The HTTP status that stands for it. */
    public int status() {
        return status;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
