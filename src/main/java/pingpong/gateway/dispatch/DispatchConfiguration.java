package pingpong.gateway.dispatch;

import java.time.Clock;
import java.time.Duration;
import org.apache.camel.CamelContext;
import org.apache.camel.Processor;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import pingpong.gateway.audit.AuditTrail;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.database.Database;
import pingpong.gateway.handler.Deliveries;
import pingpong.gateway.inbox.Inbox;
import pingpong.gateway.node.ThisNode;
import pingpong.gateway.order.Lookups;
import pingpong.gateway.order.Orders;
import pingpong.gateway.order.Results;
import pingpong.gateway.settings.Meters;
import pingpong.gateway.worker.Worker;

@Configuration(value = "gatewayDispatchConfiguration", proxyBeanMethods = false)
public class DispatchConfiguration {
    @Bean
    Notifications gatewayNotifications(Database database, ThisNode node, Clock clock) {
        return new Notifications(database.work().sql(), node, clock);
    }

    @Bean
    Batch.Parts gatewayBatchParts(
            Inbox inbox,
            Catalog catalog,
            Notifications notifications,
            Orders orders,
            Results results,
            Deliveries deliveries,
            Lookups lookups) {
        return new Batch.Parts(inbox, catalog, notifications, orders, results, deliveries, lookups);
    }

    @Bean("gateway-inbox")
    InboxComponent gatewayInboxComponent(Batch.Parts parts, Database database, Meters meters, Clock clock) {
        OutcomeLog outcomes = new OutcomeLog(parts.results(), meters.registry());
        return new InboxComponent(
                (endpoint, route) -> new InboxConsumer(endpoint, route, parts, database.work(), outcomes, clock));
    }

    @Bean
    Processor gatewayJudge() {
        return exchange -> Hearing.of(exchange).judge(exchange);
    }

    @Bean
    ResultKeys gatewayResultKeys() {
        return new ResultKeys();
    }

    @Bean
    Holds gatewayHolds(Database database, Notifications notifications, Inbox inbox, AuditTrail audit) {
        return new Holds(database.work(), notifications, inbox, audit);
    }

    @Bean
    Worker gatewayCureHolds(Database database, CamelContext camel, ThisNode node, Clock clock) {
        CureHolds cure = new CureHolds(database.reports().sql(), camel, node, clock);
        return Worker.every(Duration.ofMillis(250), "curing-holds", cure::run);
    }
}
