package pingpong.gateway.order.internal;

import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import pingpong.gateway.database.internal.StoredWaits;

@Configuration(value = "gatewayOrderWaitsConfiguration", proxyBeanMethods = false)
public class OrderWaits {
    private static final String QUERIES =
            "UPDATE gateway.orders SET next_query_at = next_query_at - :step WHERE next_query_at > :now";
    private static final String LOOKUPS = "UPDATE gateway.lookup SET due_at = due_at - :step WHERE due_at > :now";
    private static final String LEASES = """
            UPDATE gateway.orders SET query_lease = query_lease - :step
            WHERE next_query_at IS NOT NULL AND query_lease > :now
            """;

    @Bean
    StoredWaits gatewayOrderWaits() {
        return new StoredWaits(List.of(QUERIES, LOOKUPS), List.of(LEASES));
    }
}
