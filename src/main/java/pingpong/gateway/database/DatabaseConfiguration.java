package pingpong.gateway.database;

import java.time.Duration;
import javax.sql.DataSource;
import org.apache.camel.component.jpa.JpaComponent;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import pingpong.gateway.database.continuity.Restorations;
import pingpong.gateway.settings.worker.MonotonicClock;
import pingpong.gateway.settings.worker.Worker;

@Configuration(value = "gatewayDatabaseConfiguration", proxyBeanMethods = false)
@EnableConfigurationProperties(DatabaseSettings.class)
public class DatabaseConfiguration {
    @Bean
    Database gatewayDatabase(DataSource application, DatabaseSettings settings, MonotonicClock clock) {
        return new Database(application, settings, clock);
    }

    @Bean
    Restorations gatewayRestorations(Database database) {
        return new Restorations(database.work());
    }

    @Bean
    FailedWrite gatewayFailedWrite() {
        return new FailedWrite();
    }

    @Bean
    Worker gatewaySynchroniseClock(Database database) {
        return Worker.every(Duration.ofSeconds(1), "database-clock", database.clock()::synchronise);
    }

    /** Camel's jpa component under a name of ours, which leaves jpa: to the user's own entities. */
    @Bean("gateway-jpa")
    JpaComponent gatewayJpa(Database database) {
        JpaComponent component = new JpaComponent();
        component.setAutowiredEnabled(false);
        component.setEntityManagerFactory(database.entities());
        component.setTransactionStrategy(database.work()::transact);
        component.setSharedEntityManager(true);
        component.setJoinTransaction(false);
        return component;
    }
}
