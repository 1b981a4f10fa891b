package pingpong.gateway.dispatch.engine;

import java.time.Duration;
import org.apache.camel.CamelContext;
import org.apache.camel.Processor;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.node.ApplicationId;
import pingpong.gateway.database.node.Cluster;
import pingpong.gateway.dispatch.EraseNotifications;
import pingpong.gateway.dispatch.NotificationsOfOrder;
import pingpong.gateway.dispatch.OrderLoader;
import pingpong.gateway.dispatch.SuggestKind;
import pingpong.gateway.handler.Deliveries;
import pingpong.gateway.order.LookupQueue;
import pingpong.gateway.order.NewResults;
import pingpong.gateway.order.OrderErasure;
import pingpong.gateway.order.OrderHistory;
import pingpong.gateway.order.Orders;
import pingpong.gateway.order.Results;
import pingpong.gateway.receive.inbox.Inbox;
import pingpong.gateway.receive.inbox.InboxQueue;
import pingpong.gateway.settings.Meters;
import pingpong.gateway.settings.tracing.Tracing;
import pingpong.gateway.settings.worker.MonotonicClock;
import pingpong.gateway.settings.worker.Worker;

@Configuration(value = "gatewayEngineConfiguration", proxyBeanMethods = false)
public class EngineConfiguration {
    @Bean
    SaveOutcomes gatewaySaveOutcomes(
            OrderLoader loader,
            Orders orders,
            Results results,
            OrderHistory history,
            Deliveries deliveries,
            Database database,
            LookupQueue lookups,
            EraseNotifications erase,
            OrderErasure orderErasure) {
        return new SaveOutcomes(
                loader,
                orders,
                results,
                history,
                deliveries,
                () -> new NewResults(database.work().sql()),
                lookups,
                erase,
                orderErasure);
    }

    @Bean("gateway-inbox")
    InboxComponent gatewayInboxComponent(
            SaveOutcomes save,
            Inbox inbox,
            Cluster cluster,
            ApplicationId application,
            Database database,
            Meters meters,
            Tracing tracing,
            MonotonicClock clock) {
        JdbcClient sql = database.work().sql();
        OrderLoader loader = save.loader();
        InboxQueue queue = new InboxQueue(sql, loader.catalog());
        InboxWorker.Tools tools = new InboxWorker.Tools(
                database.work(),
                inbox.doorbell(),
                cluster,
                new ClaimOrders(queue, save.orders(), loader.notifications()),
                new ProcessOrders(queue, loader, save.lookups(), save.erase(), save, sql),
                new OutcomeLog(meters.registry(), new SuggestKind(sql, loader.catalog()), clock),
                new TraceJudging(tracing, loader.payloads()),
                clock);
        ResultMessage messages = new ResultMessage(application.value());
        return new InboxComponent(
                (endpoint, route) -> new InboxConsumer(endpoint, route, tools, save.results(), messages));
    }

    @Bean
    Processor gatewayJudge() {
        return exchange -> DispatchExchange.of(exchange).judge(exchange);
    }

    @Bean
    ResultKeys gatewayResultKeys() {
        return new ResultKeys();
    }

    @Bean
    Worker gatewayRejudgeHolds(
            Database database, Inbox inbox, Cluster cluster, CamelContext camel, NotificationsOfOrder ofOrders) {
        return Worker.every(
                Duration.ofMillis(500),
                "rejudging-holds",
                new RejudgeHolds(database.work(), inbox, cluster, camel, ofOrders)::run);
    }

    /** For the command preview, and not meant for applications. It adds what gateway-dispatch needs to the context. */
    public static Trial trial(JdbcClient sql, Catalog catalog, boolean polls, String appId, CamelContext camel) {
        return new TrialRun(sql, OrderLoader.on(sql, catalog, polls), appId, camel);
    }
}
