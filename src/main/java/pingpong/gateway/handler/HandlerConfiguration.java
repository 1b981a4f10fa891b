package pingpong.gateway.handler;

import java.time.Clock;
import org.apache.camel.CamelContext;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;
import pingpong.gateway.audit.AuditTrail;
import pingpong.gateway.database.Database;
import pingpong.gateway.settings.Meters;

@Configuration(value = "gatewayHandlerConfiguration", proxyBeanMethods = false)
@EnableConfigurationProperties(HandlerSettings.class)
public class HandlerConfiguration {
    @Bean
    Deliveries gatewayDeliveries(Database database, Clock clock) {
        return new Deliveries(database.work().sql(), clock);
    }

    @Bean("handler")
    HandlerComponent gatewayHandlerComponent(
            Environment environment, Database database, Deliveries deliveries, Clock clock, Meters meters) {
        HandlerConsumer.Services services =
                new HandlerConsumer.Services(database, deliveries, clock, meters.registry());
        return new HandlerComponent(environment, (endpoint, route) -> new HandlerConsumer(endpoint, route, services));
    }

    @Bean
    Handlers gatewayHandlers(Database database, Deliveries deliveries, AuditTrail audit) {
        return new Handlers(database.work(), deliveries, audit);
    }

    @Bean
    Obstacles gatewayObstacles(CamelContext camel) {
        return new Obstacles(camel);
    }

    @Bean
    Replays gatewayReplays(Database database, Deliveries deliveries, Handlers handlers, AuditTrail audit, Clock clock) {
        return new Replays(database, deliveries, handlers, audit, clock);
    }
}
