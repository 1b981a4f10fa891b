package pingpong.gateway.campaign;

import static java.time.ZoneOffset.UTC;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;

/** Runs inside a node: the true time plus the offset in a file, which the campaign changes. */
final class SkewedClock extends Clock {
    private static final long NANOS_BETWEEN_READS = 100_000_000;

    private final Path file;
    private volatile Duration offset = Duration.ZERO;
    private volatile long nextRead = System.nanoTime();

    SkewedClock(Path file) {
        this.file = file;
    }

    @Override
    public Instant instant() {
        if (System.nanoTime() - nextRead >= 0) {
            read();
        }
        return Instant.now().plus(offset);
    }

    private synchronized void read() {
        try {
            offset = Duration.parse(Files.readString(file));
            nextRead = System.nanoTime() + NANOS_BETWEEN_READS;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public ZoneId getZone() {
        return UTC;
    }

    @Override
    public Clock withZone(ZoneId zone) {
        throw new UnsupportedOperationException("The gateway's clock is in UTC");
    }
}
