package pingpong.gateway.console.api;

import jakarta.servlet.http.HttpServletRequest;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.console.view.OrderList;
import pingpong.gateway.console.view.OrderStories;
import pingpong.gateway.console.view.OrderView;
import pingpong.gateway.console.view.Page;

@RestController
final class OrdersApi {
    private final OrderList orders;
    private final OrderStories stories;

    OrdersApi(OrderList orders, OrderStories stories) {
        this.orders = orders;
        this.stories = stories;
    }

    @GetMapping("/api/orders")
    Page<OrderView> list(HttpServletRequest request) {
        Arguments query = Arguments.ofList(request, "q", "orderNo", "clientId", "kind", "status", "state");
        return orders.page(
                new OrderList.Filter(
                        query.text("q"),
                        query.exact("orderNo"),
                        query.exact("clientId"),
                        query.text("kind"),
                        query.text("status"),
                        query.oneOf("state", OrderView.State.class)),
                query.window());
    }

    @GetMapping("/api/orders/{kind}/{orderNo}")
    OrderStories.Story one(@PathVariable String kind, @PathVariable String orderNo) {
        return stories.of(new OrderKey(kind, orderNo));
    }
}
