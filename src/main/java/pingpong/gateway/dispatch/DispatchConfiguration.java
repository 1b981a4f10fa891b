package pingpong.gateway.dispatch;

import java.time.Duration;
import org.apache.camel.CamelContext;
import org.apache.camel.Processor;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.audit.AuditTrail;
import pingpong.gateway.audit.DryRuns;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.Pool;
import pingpong.gateway.dispatch.internal.BulkHoldActions;
import pingpong.gateway.dispatch.internal.OrderVersions;
import pingpong.gateway.dispatch.internal.SuggestKind;
import pingpong.gateway.dispatch.internal.Trial;
import pingpong.gateway.handler.Deliveries;
import pingpong.gateway.inbox.Inbox;
import pingpong.gateway.inbox.InboxQueue;
import pingpong.gateway.node.internal.ApplicationId;
import pingpong.gateway.node.internal.Cluster;
import pingpong.gateway.order.Orders;
import pingpong.gateway.order.Results;
import pingpong.gateway.order.internal.LookupQueue;
import pingpong.gateway.order.internal.NewResults;
import pingpong.gateway.order.internal.OrderErasure;
import pingpong.gateway.order.internal.OrderHistory;
import pingpong.gateway.order.internal.OrderStates;
import pingpong.gateway.settings.Meters;
import pingpong.gateway.settings.PingPongSettings;
import pingpong.gateway.tracing.internal.Tracing;
import pingpong.gateway.worker.MonotonicClock;
import pingpong.gateway.worker.Worker;

@Configuration(value = "gatewayDispatchConfiguration", proxyBeanMethods = false)
@Import(ApprovalConfiguration.class)
@EnableConfigurationProperties(ConfirmKinds.Settings.class)
public class DispatchConfiguration {
    /** The catalogue is confirmed before anything is read by it. */
    @Bean
    OrderFiles gatewayOrderFiles(
            Database database, Catalog catalog, ConfirmKinds.Settings settings, PingPongSettings pingPong) {
        database.reports().transact(new ConfirmKinds(database.reports().sql(), catalog, settings)::run);
        return OrderFiles.on(database.work().sql(), catalog, pingPong.apiUrl() != null);
    }

    @Bean
    NotificationsOfOrder gatewayNotificationsOfOrder(Database database, OrderFiles files, Inbox inbox) {
        return new NotificationsOfOrder(database.work().sql(), files, inbox);
    }

    @Bean
    EraseNotifications gatewayEraseNotifications(
            Database database, OrderFiles files, OrderStates states, ApprovalRequests approvals) {
        return new EraseNotifications(database.work().sql(), files, states, approvals);
    }

    @Bean
    SaveOutcomes gatewaySaveOutcomes(
            OrderFiles files,
            Orders orders,
            Results results,
            OrderHistory history,
            Deliveries deliveries,
            Database database,
            LookupQueue lookups,
            EraseNotifications erase,
            OrderErasure orderErasure) {
        return new SaveOutcomes(
                files,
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
        OrderFiles files = save.files();
        InboxQueue queue = new InboxQueue(sql, files.catalog());
        InboxWorker.Tools tools = new InboxWorker.Tools(
                database.work(),
                inbox.doorbell(),
                cluster,
                new ClaimOrders(queue, save.orders(), files.notifications()),
                new ProcessOrders(queue, files, save.lookups(), save.erase(), save, sql),
                new OutcomeLog(meters.registry(), new SuggestKind(sql, files.catalog()), clock),
                new TraceJudging(tracing, files.payloads()),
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
    ApplyHoldAction gatewayHoldActions(
            Database database, OrderStates states, OrderFiles files, Inbox inbox, AuditTrail audit) {
        return new ApplyHoldAction(database.work(), states, files, inbox, audit);
    }

    @Bean
    BulkHoldActions gatewayBulkHoldActions(
            Database database, ApplyHoldAction single, RequestApproval asking, OrderFiles files) {
        Pool reports = database.reports();
        return new ApplyBulkAction(
                new CountHolds(reports.sql(), new OrderStates(reports.sql()), files.on(reports.sql())),
                new DryRuns(database.work().sql()),
                new BulkRuns(database.work().sql()),
                single,
                asking);
    }

    @Bean
    OrderVersions gatewayOrderVersions(Database database, OrderFiles files) {
        return new ReadOrderVersions(
                new OrderStates(database.reports().sql()),
                files.on(database.reports().sql()));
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
        return new JudgeOnTrial(sql, OrderFiles.on(sql, catalog, polls), appId, camel);
    }
}
