package pingpong.gateway.database;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.function.Supplier;
import pingpong.gateway.settings.worker.MonotonicClock;

/**
 * The database's time as last read, plus what has passed since. It is for what must not wait for the database, or must go
 * on without it. A statement uses {@code gateway.now()} instead.
 */
public final class DatabaseClock implements InstantSource {
    private final Supplier<Instant> database;
    private final MonotonicClock monotonic;
    private volatile Duration offset;

    DatabaseClock(Supplier<Instant> database, MonotonicClock monotonic) {
        this.database = database;
        this.monotonic = monotonic;
        Instant read = database.get();
        this.offset = Duration.between(monotonic.instant(), read);
    }

    @Override
    public Instant instant() {
        return monotonic.instant().plus(offset);
    }

    /** The database read its clock at some moment during the call, so a slow reply corrects only what it disproves. */
    public synchronized void synchronise() {
        Instant asked = monotonic.instant();
        Instant read = database.get();
        Instant answered = monotonic.instant();
        if (read.isAfter(answered.plus(offset))) {
            offset = Duration.between(answered, read);
        } else if (read.isBefore(asked.plus(offset))) {
            offset = Duration.between(asked, read);
        }
    }
}
