package pingpong.gateway.dispatch;

import pingpong.gateway.order.Result;
import pingpong.gateway.order.Results;
import pingpong.gateway.order.internal.NewResults;

/**
 * The keys that one transaction of judging takes. The orders are locked and their results were read, so no key should
 * be in use, and one statement writes them all. If one is in use all the same, the batch is undone and is judged again
 * one notification at a time.
 *
 * @param alone whether the batch is a single notification, whose key is then written at once
 */
record KeysOfBatch(NewResults results, boolean alone) {
    /** False if the key is known to have been used before. */
    boolean take(long orderId, String eventId, Result result, Results.Origin origin) {
        results.add(orderId, eventId, result, origin);
        return !alone || results.write();
    }

    void write() {
        if (!results.write()) {
            throw new IllegalStateException("A result of this batch has been recorded before");
        }
    }
}
