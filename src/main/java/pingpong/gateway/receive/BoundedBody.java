package pingpong.gateway.receive;

import jakarta.servlet.http.HttpServletRequest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import pingpong.gateway.signature.Verdict.Reason;
import pingpong.gateway.signature.Verdict.Refused;

/** Reads one body within limits of size and time, and holds its share of the memory for all until it is closed. */
final class BoundedBody implements AutoCloseable {
    private static final int MOST_BYTES = 1 << 20;
    private static final int SHARE = 128 << 10;
    private static final Duration PATIENCE = Duration.ofSeconds(4);

    private final Semaphore room;
    private int shares;

    BoundedBody(Semaphore room) {
        this.room = room;
    }

    byte[] read(HttpServletRequest request) throws Exceeded {
        long announced = request.getContentLengthLong();
        requireSize(announced);
        reserve(0);
        long start = System.nanoTime();
        byte[] buffer = new byte[announced > 0 ? (int) Math.min(announced, 8192) : 8192];
        ByteArrayOutputStream body = new ByteArrayOutputStream(buffer.length);
        try {
            InputStream in = request.getInputStream();
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                requireSize(body.size() + (long) count);
                reserve(body.size() + count);
                body.write(buffer, 0, count);
                if (System.nanoTime() - start > PATIENCE.toNanos()) {
                    throw tooSlow();
                }
            }
        } catch (IOException e) {
            throw tooSlow();
        }
        return body.toByteArray();
    }

    private static void requireSize(long bytes) throws Exceeded {
        if (bytes > MOST_BYTES) {
            throw new Exceeded(Answer.TOO_LARGE, Reason.TOO_LARGE, "Its body is over 1 MiB", "None.");
        }
    }

    private void reserve(int bytes) throws Exceeded {
        if (bytes >= shares * SHARE) {
            if (!room.tryAcquire()) {
                throw new Exceeded(
                        Answer.UNAVAILABLE,
                        Reason.OVERLOAD,
                        "Too many notifications are in progress",
                        "See whether the database is slow; add a node, or raise gateway.receive.most-at-once.");
            }
            shares++;
        }
    }

    private static Exceeded tooSlow() {
        return new Exceeded(
                Answer.TOO_SLOW,
                Reason.TOO_SLOW,
                "Its body broke off, or took over " + PATIENCE.toSeconds() + " s",
                "None, unless the network to PingPong is at fault.");
    }

    @Override
    public void close() {
        room.release(shares);
    }

    @SuppressWarnings("serial") // It never leaves the filter.
    static final class Exceeded extends Exception {
        private final Answer answer;
        private final Refused refused;

        private Exceeded(Answer answer, Reason reason, String cause, String remedy) {
            super(cause, null, false, false);
            this.answer = answer;
            this.refused = new Refused(reason, cause, remedy);
        }

        Answer answer() {
            return answer;
        }

        Refused refused() {
            return refused;
        }
    }
}
