package pingpong.gateway.handler;

import pingpong.gateway.PublicApi;

/** Thrown by a handler's route to say that no further attempt can succeed. The delivery is dead at once. */
@PublicApi
public final class PermanentFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    public PermanentFailure(String message) {
        super(message);
    }
}
