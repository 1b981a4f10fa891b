package pingpong.gateway.inbox.internal;

import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import pingpong.gateway.database.internal.StoredWaits;

@Configuration(value = "gatewayInboxWaitsConfiguration", proxyBeanMethods = false)
public class InboxWaits {
    @Bean
    StoredWaits gatewayInboxWaits() {
        return new StoredWaits(
                List.of(), List.of("UPDATE gateway.inbox SET due_at = due_at - :step WHERE due_at > :now"));
    }
}
