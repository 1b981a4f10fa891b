package pingpong.gateway.console.view;

import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

@Configuration(value = "gatewayViewConfiguration", proxyBeanMethods = false)
@Import({
    Activity.class,
    AuditList.class,
    DeliveryList.class,
    HandlerList.class,
    NotificationList.class,
    NotificationStories.class,
    OrderList.class,
    OrderStories.class,
    Overviews.class,
    Reconciliation.class,
})
public class ViewConfiguration {}
