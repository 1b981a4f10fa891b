package pingpong.gateway.catalog;

import java.io.Serializable;
import pingpong.gateway.annotation.PublicApi;

/** Names an order. */
@PublicApi
public record OrderKey(String kind, String orderNo) implements Serializable {
    @Override
    public String toString() {
        return kind + "/" + orderNo;
    }
}
