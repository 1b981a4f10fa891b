package pingpong.gateway.reconcile.client;

import java.time.Duration;
import pingpong.gateway.problem.text.Message;

/** A call that brought no data. It has no cause attached, since a cause may quote the secret or the token. */
public final class NoAnswer extends Exception {
    private static final long serialVersionUID = 1;

    private final QueryOutcome outcome;
    private final Duration pause;
    private final Message detail;

    public NoAnswer(QueryOutcome outcome, Message detail) {
        this(outcome, detail, Duration.ZERO);
    }

    NoAnswer(QueryOutcome outcome, Message detail, Duration pause) {
        super(detail.toString(), null, false, false);
        this.detail = detail;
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

    public Message detail() {
        return detail;
    }

    /** One line in plain words, fit to store and log. */
    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
