package pingpong.gateway.testing;

import static java.util.Comparator.comparingLong;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.context.ApplicationListener;
import org.springframework.context.event.ContextRefreshedEvent;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.console.view.AuditList;
import pingpong.gateway.console.view.DeliveryList;
import pingpong.gateway.console.view.DeliveryView;
import pingpong.gateway.console.view.Evidence;
import pingpong.gateway.console.view.NotificationList;
import pingpong.gateway.console.view.NotificationStories;
import pingpong.gateway.console.view.NotificationView;
import pingpong.gateway.console.view.OrderList;
import pingpong.gateway.console.view.OrderStories;
import pingpong.gateway.console.view.OrderView;
import pingpong.gateway.console.view.Overviews;
import pingpong.gateway.console.view.Window;

/** What a gateway knows, read through the views behind its API. An order's lists are oldest first. */
public final class Views implements ApplicationListener<ContextRefreshedEvent> {
    private static final Window ALL = new Window(null, null, null, 100_000);

    private volatile BeanFactory beans;

    /** The views are beans of the management port's context, which is a child of the gateway's. */
    @Override
    public void onApplicationEvent(ContextRefreshedEvent event) {
        if (event.getApplicationContext().getBeanNamesForType(OrderList.class).length > 0) {
            beans = event.getApplicationContext();
        }
    }

    public OrderView order(String orderNo) {
        List<OrderView> orders = beans.getBean(OrderList.class)
                .page(new OrderList.Filter(null, orderNo, null, null, null, null, null), ALL)
                .items();
        assertThat(orders).as("orders with the number %s", orderNo).hasSize(1);
        return orders.get(0);
    }

    /** With its results, queries and timeline. */
    public OrderStories.Story story(String orderNo) {
        return beans.getBean(OrderStories.class).of(new OrderKey(order(orderNo).kind(), orderNo));
    }

    /** Without those of an unknown event type that only seem to name the order. */
    public List<NotificationView> notifications(String orderNo) {
        return beans
                .getBean(NotificationList.class)
                .page(new NotificationList.Filter(null, null, orderNo, null, null, null), ALL)
                .items()
                .stream()
                .filter(notification -> notification.orderNo() != null)
                .sorted(comparingLong(notification -> Long.parseLong(notification.id())))
                .toList();
    }

    public long notificationId(String orderNo, int index) {
        return notificationIds(orderNo).get(index);
    }

    public List<Long> notificationIds(String orderNo) {
        return notifications(orderNo).stream()
                .map(notification -> Long.valueOf(notification.id()))
                .toList();
    }

    /** In English, and null for a notification that has none. */
    public List<String> details(String orderNo) {
        return notifications(orderNo).stream()
                .map(notification -> Objects.toString(notification.detail(), null))
                .toList();
    }

    public List<DeliveryView> deliveries(String orderNo) {
        return beans
                .getBean(DeliveryList.class)
                .page(new DeliveryList.Filter(null, null, orderNo, null, null), ALL)
                .items()
                .stream()
                .sorted(comparingLong(delivery -> Long.parseLong(delivery.id())))
                .toList();
    }

    public long deliveryId(String orderNo, int index) {
        return Long.parseLong(deliveries(orderNo).get(index).id());
    }

    /** In English, and null for a delivery that has none. The view masks addresses, whatever was stored. */
    public List<String> lastErrors(String orderNo) {
        return deliveries(orderNo).stream()
                .map(delivery -> Objects.toString(delivery.lastError(), null))
                .toList();
    }

    /** Newest first. */
    public List<AuditList.Action> audit() {
        return beans.getBean(AuditList.class).page(null, null, null, ALL).items();
    }

    public NotificationStories.Story notification(long id) {
        return beans.getBean(NotificationStories.class).of(id);
    }

    public Evidence evidence(long notificationId) {
        return beans.getBean(NotificationStories.class).evidence(notificationId);
    }

    public List<Overviews.Node> nodes() {
        return beans.getBean(Overviews.class).now().nodes();
    }
}
