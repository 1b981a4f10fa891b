package pingpong.gateway.order;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.Source;

/** An outcome that an order has had. Its status and occurrence, with the order, are its key.
 *
 * @param createdAt null where it is not known
 */
public record Result(
        String status,
        BigDecimal occurrence,
        int sequence,
        Source source,
        Map<String, String> fields,
        @Nullable Instant createdAt) {

    public boolean is(String otherStatus, BigDecimal otherOccurrence) {
        return status.equals(otherStatus) && occurrence.compareTo(otherOccurrence) == 0;
    }
}
