package pingpong.gateway.client;

import java.time.Duration;
import pingpong.gateway.client.internal.QueryOutcome;

/** A call that brought no data. It has no cause attached, since a cause may quote the secret or the token. */
public final class NoAnswer extends Exception {
    private static final long serialVersionUID = 1;

    private final QueryOutcome outcome;
    private final Duration pause;

    public NoAnswer(QueryOutcome outcome, String detail) {
        this(outcome, detail, Duration.ZERO);
    }

    NoAnswer(QueryOutcome outcome, String detail, Duration pause) {
        super(detail, null, false, false);
        this.outcome = outcome;
        this.pause = pause;
    }

    public QueryOutcome queryOutcome() {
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
