package pingpong.gateway.signals;

import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import org.apache.camel.CamelContext;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.ServiceStatus;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.internal.DatabaseDisk;
import pingpong.gateway.database.internal.FailedWrite;
import pingpong.gateway.database.internal.StoredWaits;
import pingpong.gateway.database.internal.WriteProbe;
import pingpong.gateway.settings.Meters;
import pingpong.gateway.worker.Worker;

@Configuration(value = "gatewaySignalsConfiguration", proxyBeanMethods = false)
@EnableConfigurationProperties({SignalSettings.class, DiskSettings.class})
public class SignalsConfiguration {
    @Bean
    DatabaseWatch gatewayDatabaseWatch(Database database, FailedWrite failedWrite) {
        return new DatabaseWatch(new WriteProbe(database.answers(), failedWrite));
    }

    @Bean
    Worker gatewayDatabaseWatcher(DatabaseWatch watch) {
        return Worker.every(Duration.ofSeconds(1), "database-watch", watch::check);
    }

    /** On a thread of its own, since the other alerts wait for the database. */
    @Bean
    Worker gatewayNodeAlerts(
            DatabaseWatch database,
            Optional<DatabaseDisk> disk,
            DiskSettings diskSettings,
            SignalSettings settings,
            ProducerTemplate camel,
            Meters meters) {
        DiskWatch diskWatch = disk.map(found -> new DiskWatch(found, diskSettings, meters.registry()))
                .orElse(null);
        return Worker.every(
                settings.every(),
                "node-alerts",
                new NodeAlerts(database, diskWatch, new AlertRoute(camel))::tellChanges);
    }

    @Bean
    StoredWaits gatewayAlertWaits() {
        return TellAlerts.WAITS;
    }

    @Bean
    Signals gatewaySignals(
            Database database,
            DatabaseWatch watch,
            ProducerTemplate camel,
            SignalSettings settings,
            Meters meters,
            Clock clock) {
        AlertRoute route = new AlertRoute(camel);
        return new Signals(
                new TakeSurvey(database.reports().sql(), clock),
                watch,
                route,
                new TellAlerts(database.reports(), route, settings),
                settings.every(),
                meters.registry());
    }

    @Configuration(value = "gatewayHealthConfiguration", proxyBeanMethods = false)
    @ConditionalOnClass(HealthIndicator.class)
    static class WithActuator {
        /** Up while this node can acknowledge a notification. Nothing held, dead or overdue bears on that. */
        @Bean
        HealthIndicator gatewayHealthIndicator(DatabaseWatch database, CamelContext camel) {
            return () -> {
                boolean receiving =
                        camel.getRouteController().getRouteStatus("gateway-receive") == ServiceStatus.Started;
                return (database.isUp() && receiving ? Health.up() : Health.down())
                        .withDetail("database", database.isUp())
                        .withDetail("receiving", receiving)
                        .build();
            };
        }
    }
}
