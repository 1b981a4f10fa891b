package pingpong.gateway.order;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.Map;
import pingpong.gateway.catalog.MessageDigests;
import pingpong.gateway.catalog.Source;

/**
 * An outcome that an order has had. Its status and occurrence, with the order, are its key.
 *
 * @param receivedAt when its notification arrived, or it was imported
 * @param firstPush of the first push that brought it or agreed with it, if that is known
 */
public record Result(
        String status,
        BigDecimal occurrence,
        int sequence,
        Source source,
        Map<String, String> fields,
        Instant createdAt,
        Instant receivedAt,
        MessageDigests firstPush) {
    public boolean is(String otherStatus, BigDecimal otherOccurrence) {
        return status.equals(otherStatus) && occurrence.compareTo(otherOccurrence) == 0;
    }

    public Result withFirstPush(MessageDigests push) {
        return new Result(status, occurrence, sequence, source, fields, createdAt, receivedAt, push);
    }
}
