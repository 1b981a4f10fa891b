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
@Import({EngineConfiguration.class, HoldsConfiguration.class})
@EnableConfigurationProperties(ConfirmKinds.Settings.class)
public class DispatchConfiguration {
    /** The catalogue is confirmed before anything is read by it. */
    @Bean
    OrderLoader gatewayOrderLoader(
            Database database, Catalog catalog, ConfirmKinds.Settings settings, PingPongSettings pingPong) {
        database.reports().transact(new ConfirmKinds(database.reports().sql(), catalog, settings)::run);
        return OrderLoader.on(database.work().sql(), catalog, pingPong.apiUrl() != null);
    }

    @Bean
    NotificationsOfOrder gatewayNotificationsOfOrder(Database database, OrderLoader loader, Inbox inbox) {
        return new NotificationsOfOrder(database.work().sql(), loader, inbox);
    }

    @Bean
    EraseNotifications gatewayEraseNotifications(
            Database database, OrderLoader loader, OrderStates states, ApprovalRequests approvals) {
        return new EraseNotifications(database.work().sql(), loader, states, approvals);
    }









}
