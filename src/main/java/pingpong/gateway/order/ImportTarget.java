package pingpong.gateway.order;

import java.io.Closeable;

/** Where an import's rows go. */
interface ImportTarget extends RegisterRow, Closeable {
    /** Runs one batch of calls to {@link #register} in a transaction. */
    void inBatch(Runnable batch);
}
