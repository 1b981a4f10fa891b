package pingpong.gateway.order;

import java.math.BigDecimal;
import java.util.Map;
import pingpong.gateway.catalog.Source;

/** An outcome that an order has had. Its status and occurrence, with the order, are its key. */
public record Result(String status, BigDecimal occurrence, int sequence, Source source, Map<String, String> fields) {

    public boolean is(String otherStatus, BigDecimal otherOccurrence) {
        return status.equals(otherStatus) && occurrence.compareTo(otherOccurrence) == 0;
    }
}
