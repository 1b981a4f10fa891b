package pingpong.gateway.inbox;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.catalog.Source;

/**
 * A notification taken from the inbox to be judged.
 *
 * @param asked for a query's answer, the order that was asked about
 * @param again whether it has been judged before
 * @param lookedUp whether direct:lookup-order has just said that it does not know the order
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
public record Arrival(
        long id, Instant receivedAt, byte[] body, @Nullable OrderKey asked, boolean again, boolean lookedUp) {

    public Source source() {
        return asked == null ? Source.PUSH : Source.QUERY;
    }
}
