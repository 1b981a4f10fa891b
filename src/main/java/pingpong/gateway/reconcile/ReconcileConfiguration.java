package pingpong.gateway.reconcile;

import java.time.Clock;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.database.Database;
import pingpong.gateway.settings.PingPongSettings;

@Configuration(value = "gatewayReconcileConfiguration", proxyBeanMethods = false)
public class ReconcileConfiguration {
    @Bean
    Polling gatewayPolling(Database database, Catalog catalog, PingPongSettings pingPong, Clock clock) {
        return new Polling(database, catalog, pingPong, clock);
    }
}
