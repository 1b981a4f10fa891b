package pingpong.gateway.catalog;

import java.io.Serializable;
import pingpong.gateway.PublicApi;

/** Names an order. */
@PublicApi
public record OrderKey(String kind, String orderNo) implements Serializable {
    /** Stands for the order of a notification in which none can be read. */
    public static final OrderKey NONE = new OrderKey("", "");

    /** The number of an order's advisory lock, in SQL, from the columns kind and order_no. */
    public static final String LOCK = "hashtextextended(kind || '/' || order_no, 0)";

    @Override
    public String toString() {
        return kind + "/" + orderNo;
    }
}
