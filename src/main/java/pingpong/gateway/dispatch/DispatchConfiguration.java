package pingpong.gateway.dispatch;

import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.database.Database;
import pingpong.gateway.dispatch.engine.EngineConfiguration;
import pingpong.gateway.dispatch.holds.ApprovalRequests;
import pingpong.gateway.dispatch.holds.HoldsConfiguration;
import pingpong.gateway.order.OrderStates;
import pingpong.gateway.receive.inbox.Inbox;
import pingpong.gateway.settings.PingPongSettings;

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
