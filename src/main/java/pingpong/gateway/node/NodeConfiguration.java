package pingpong.gateway.node;

import java.time.Clock;
import java.time.Duration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.database.Database;
import pingpong.gateway.routes.RouteLoader;
import pingpong.gateway.worker.Worker;

@Configuration(value = "gatewayNodeConfiguration", proxyBeanMethods = false)
public class NodeConfiguration {
    @Bean
    ThisNode gatewayNode(Database database, Catalog catalog, RouteLoader routes, Clock clock) {
        return new ThisNode(database.work().sql(), catalog, routes, clock);
    }

    @Bean
    Worker gatewayHeartbeat(ThisNode node, RouteLoader routes) {
        return Worker.start("heartbeat", routes.changed(), () -> {
            node.beat();
            return Duration.ofSeconds(2);
        });
    }
}
