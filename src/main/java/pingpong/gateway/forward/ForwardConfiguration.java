package pingpong.gateway.forward;

import java.time.Clock;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import pingpong.gateway.handler.HandlerSettings;

@Configuration(value = "gatewayForwardConfiguration", proxyBeanMethods = false)
@EnableConfigurationProperties(ForwardSettings.class)
public class ForwardConfiguration {
    @Bean
    WriteBody gatewayWriteBody() {
        return new WriteBody();
    }

    @Bean
    SignWebhook gatewaySignWebhook(ForwardSettings settings, Clock clock) {
        return new SignWebhook(settings.forwardSecret(), "GATEWAY_FORWARD_SECRET", clock);
    }

    @Bean
    SendToDestination gatewaySendToDestination(ForwardSettings settings, HandlerSettings handlers) {
        return new SendToDestination(new Destination(settings.forwardTo(), handlers.deadline()));
    }
}
