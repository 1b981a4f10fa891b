package pingpong.gateway.audit;

import java.time.Clock;
import org.apache.camel.ProducerTemplate;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Lazy;

@Configuration(value = "gatewayAuditConfiguration", proxyBeanMethods = false)
public class AuditConfiguration {
    @Bean
    AuditTrail gatewayAuditTrail(@Lazy ProducerTemplate camel, Clock clock) {
        return new AuditTrail(camel, clock);
    }
}
