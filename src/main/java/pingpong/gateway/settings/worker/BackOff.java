package pingpong.gateway.settings.worker;

import java.time.Duration;

/** A wait that doubles with each failure, up to a limit. Every growing wait in the gateway is one of these. */
public record BackOff(Duration first, Duration longest) {
    /** The wait after this many failures in a row, counted from one. */
    public Duration after(int failures) {
        return Duration.ofMillis(
                (long) Math.min((double) longest.toMillis(), first.toMillis() * Math.pow(2, failures - 1)));
    }

    /** The same growth where only the time waited so far is known: the next wait is as long again. */
    public Duration afterWaiting(Duration soFar) {
        Duration limited = soFar.compareTo(longest) > 0 ? longest : soFar;
        return limited.compareTo(first) < 0 ? first : limited;
    }
}
