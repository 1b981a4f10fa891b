package pingpong.gateway.receive;

import java.io.ByteArrayOutputStream;
import java.util.Optional;
import java.util.concurrent.Semaphore;

/** One body as far as it has arrived. Beyond its first part, it holds a share of the memory for all until it is closed. */
final class BoundedBody implements AutoCloseable {
    static final int MOST_BYTES = 1 << 20;

    /** Many times a real notification, so that strangers who fill the shared memory keep none of those out. */
    static final int FREE_BYTES = 16 << 10;

    private static final int SHARE = 128 << 10;

    private final Semaphore memory;
    private ByteArrayOutputStream bytes = new ByteArrayOutputStream(0);
    private int shares;

    BoundedBody(Semaphore memory) {
        this.memory = memory;
    }

    /** Says why not, if it cannot take them. */
    Optional<EarlyRefusal> add(byte[] more, int count) {
        int size = bytes.size() + count;
        if (size > MOST_BYTES) {
            return Optional.of(EarlyRefusal.TOO_LARGE);
        }
        if (size > FREE_BYTES + shares * SHARE) {
            if (!memory.tryAcquire()) {
                return Optional.of(EarlyRefusal.OVERLOAD);
            }
            shares++;
        }
        bytes.write(more, 0, count);
        return Optional.empty();
    }

    byte[] toByteArray() {
        return bytes.toByteArray();
    }

    @Override
    public void close() {
        memory.release(shares);
        shares = 0;
        bytes = new ByteArrayOutputStream(0);
    }
}
