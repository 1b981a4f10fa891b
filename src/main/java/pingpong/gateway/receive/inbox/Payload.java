package pingpong.gateway.receive.inbox;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.catalog.Source;

/**
 * A notification as it arrived.
 *
 * @param asked for a query's answer, the order that was asked about
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
public record Payload(
        long id, Instant receivedAt, byte[] body, @Nullable OrderKey asked) {
    public Source source() {
        return asked == null ? Source.PUSH : Source.QUERY;
    }
}
