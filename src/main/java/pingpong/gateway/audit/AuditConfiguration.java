package pingpong.gateway.audit;

import org.apache.camel.ProducerTemplate;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Lazy;

@Configuration(value = "gatewayAuditConfiguration", proxyBeanMethods = false)
public class AuditConfiguration {
    @Bean
    AuditTrail gatewayAuditTrail(@Lazy ProducerTemplate camel) {
        return new AuditTrail(camel);
    }
}
