package pingpong.gateway.reconcile;

import pingpong.gateway.reconcile.internal.LogFailedRound;

/**
 * Logs a round of polling that failed.
 *
 * @deprecated the routes end in {@link LogFailedRound}
 */
@Deprecated
public final class Trouble {
    private final LogFailedRound log;

    Trouble(LogFailedRound log) {
        this.log = log;
    }

    public void report(Exception failure) {
        log.report(failure);
    }
}
