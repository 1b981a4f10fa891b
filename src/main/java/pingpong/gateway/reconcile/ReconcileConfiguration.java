package pingpong.gateway.reconcile;

import java.time.Clock;
import java.time.Duration;
import java.util.Properties;
import java.util.UUID;
import org.apache.camel.component.quartz.QuartzComponent;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.client.ClientSettings;
import pingpong.gateway.client.PingPongClient;
import pingpong.gateway.database.Database;
import pingpong.gateway.inbox.Inbox;
import pingpong.gateway.order.OrderSettings;
import pingpong.gateway.settings.Meters;
import pingpong.gateway.settings.PingPongSettings;

@Configuration(value = "gatewayReconcileConfiguration", proxyBeanMethods = false)
@EnableConfigurationProperties(ReconcileSettings.class)
public class ReconcileConfiguration {
    private static final Logger log = LoggerFactory.getLogger(ReconcileConfiguration.class);

    /** Camel's quartz component with a scheduler of its own, which leaves quartz: and its store to the user. */
    @Bean("gateway-quartz")
    QuartzComponent gatewayQuartz(ReconcileSettings settings) {
        Properties quartz = new Properties();
        // Quartz hands out schedulers by name across the whole JVM.
        quartz.setProperty("org.quartz.scheduler.instanceName", "gateway-quartz-" + UUID.randomUUID());
        quartz.setProperty("org.quartz.scheduler.threadName", "gateway-quartz");
        quartz.setProperty("org.quartz.threadPool.threadNamePrefix", "gateway-reconcile");
        // Beside the queries: one for the sweep, and one for the firing that finds no room.
        quartz.setProperty("org.quartz.threadPool.threadCount", String.valueOf(settings.concurrency() + 2));
        QuartzComponent component = new QuartzComponent();
        component.setAutowiredEnabled(false);
        component.setEnableJmx(false);
        component.setProperties(quartz);
        return component;
    }

    @Bean
    Polling gatewayPolling(Database database, Catalog catalog, PingPongSettings pingPong, Clock clock) {
        if (pingPong.apiUrl() == null) {
            log.warn("Polling is off: set PINGPONG_API_URL. Until then, a result that PingPong fails to push is not"
                    + " found, and its order is only marked overdue");
        }
        return new Polling(database, catalog, pingPong, clock);
    }

    @Bean
    Schedule gatewayQuerySchedule(OrderSettings orders, ReconcileSettings settings) {
        return new Schedule(orders.firstAfter(), settings);
    }

    @Bean
    Pace gatewayQueryPace(Database database, ReconcileSettings settings) {
        return new Pace(database.work(), settings);
    }

    @Bean
    DueOrders gatewayDueOrders(
            Database database, Catalog catalog, Polling polling, ClientSettings client, Clock clock) {
        // A query is at most two calls, each after waiting for another node's token and fetching one.
        Duration lease = client.timeout().multipliedBy(6);
        return new DueOrders(database.work(), catalog, polling.kinds(), lease, clock);
    }

    @Bean
    TakeDueOrder gatewayTakeDueOrder(DueOrders due, Pace pace, ReconcileSettings settings) {
        return new TakeDueOrder(due, pace, settings);
    }

    @Bean
    AskPingPong gatewayAskPingPong(PingPongClient client, Pace pace, Meters meters) {
        return new AskPingPong(client, pace, meters.registry());
    }

    @Bean
    RecordFinding gatewayRecordFinding(Database database, Inbox inbox, Schedule schedule, Clock clock) {
        return new RecordFinding(database.work(), inbox, schedule, clock);
    }

    @Bean
    Sweep gatewaySweep(Database database, Polling polling, Schedule schedule, Clock clock) {
        return new Sweep(database.reports(), polling.kinds(), schedule, clock);
    }

    @Bean
    Trouble gatewayReconcileTrouble(Clock clock) {
        return new Trouble(clock);
    }
}
