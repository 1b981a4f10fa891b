package pingpong.gateway.forward;

import java.time.Clock;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(value = "gatewayForwardConfiguration", proxyBeanMethods = false)
@EnableConfigurationProperties(ForwardSettings.class)
public class ForwardConfiguration {
    @Bean
    SignWebhook gatewaySignWebhook(ForwardSettings settings, Clock clock) {
        return new SignWebhook(settings.forwardSecret(), clock);
    }
}
