package pingpong.gateway.node.internal;

import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import pingpong.gateway.database.internal.StoredWaits;

@Configuration(value = "gatewayNodeWaitsConfiguration", proxyBeanMethods = false)
public class NodeWaits {
    /** Else a node that has died would count as alive. */
    @Bean
    StoredWaits gatewayNodeWaits() {
        return new StoredWaits(
                List.of(), List.of("UPDATE gateway.node SET seen_at = seen_at - :step WHERE seen_at > :now"));
    }
}
