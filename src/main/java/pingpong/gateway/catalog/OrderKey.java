package pingpong.gateway.catalog;

import java.io.Serializable;

/** Names an order. */
public record OrderKey(String kind, String orderNo) implements Serializable {
    @Override
    public String toString() {
        return kind + "/" + orderNo;
    }
}
