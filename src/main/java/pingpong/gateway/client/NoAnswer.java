package pingpong.gateway.client;

import java.time.Duration;

/** A call that brought no data. It has no cause attached, since a cause may quote the secret or the token. */
public final class NoAnswer extends Exception {
    private static final long serialVersionUID = 1;

    private final Outcome outcome;
    private final Duration pause;

    public NoAnswer(Outcome outcome, String detail) {
        this(outcome, detail, Duration.ZERO);
    }

    NoAnswer(Outcome outcome, String detail, Duration pause) {
        super(detail, null, false, false);
        this.outcome = outcome;
        this.pause = pause;
    }

    public Outcome outcome() {
        return outcome;
    }

    /** How long all queries should wait; zero if the fault concerns this one alone. */
    public Duration pause() {
        return pause;
    }

    /** One line in plain words, fit to store and log. */
    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
