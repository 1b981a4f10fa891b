package pingpong.gateway.console.view;

import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

@Configuration(value = "gatewayViewConfiguration", proxyBeanMethods = false)
@Import({
    ActionPreviews.class,
    Activity.class,
    ApprovalList.class,
    AssessedOverviews.class,
    AuditList.class,
    BulkOutcomes.class,
    DeliveryBlockers.class,
    DeliveryList.class,
    Flows.class,
    HandlerList.class,
    NotificationList.class,
    NotificationStories.class,
    OrderList.class,
    OrderStories.class,
    Overviews.class,
    Reconciliation.class,
    VersionedViews.class,
})
public class ViewConfiguration {}
