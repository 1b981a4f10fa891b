package pingpong.gateway.order;

import java.io.Closeable;
import java.util.List;
import java.util.Set;
import pingpong.gateway.catalog.OrderKey;

/** Where an import's rows go. */
interface ImportTarget extends RegisterRow, Closeable {
    /** Of these rows, one for each order, stores at once those of unknown orders if it can. Returns those orders. */
    default Set<OrderKey> createIfUnknown(List<Registration> rows) {
        return Set.of();
    }

    /** Runs one batch of calls to {@link #register} in a transaction. */
    void inBatch(Runnable batch);
}
