package pingpong.gateway.console.api;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.console.view.OrderList;
import pingpong.gateway.console.view.OrderStories;
import pingpong.gateway.console.view.OrderView;
import pingpong.gateway.console.view.Page;
import pingpong.gateway.console.view.Versioned;
import pingpong.gateway.console.view.VersionedViews;

@RestController
final class OrdersApi {
    private final OrderList orders;
    private final VersionedViews views;

    OrdersApi(OrderList orders, VersionedViews views) {
        this.orders = orders;
        this.views = views;
    }

    @GetMapping("/api/orders")
    Page<OrderView> list(HttpServletRequest request) {
        Arguments query = Arguments.ofList(request, "q", "orderNo", "clientId", "kind", "status", "state", "reference");
        return orders.page(
                new OrderList.Filter(
                        query.text("q"),
                        query.exact("orderNo"),
                        query.exact("clientId"),
                        query.text("kind"),
                        query.text("status"),
                        query.oneOf("state", OrderView.State.class),
                        query.exact("reference")),
                query.window());
    }

    @GetMapping("/api/orders/{kind}/{orderNo}")
    Versioned<OrderStories.Story> one(
            @PathVariable String kind, @PathVariable String orderNo, HttpServletResponse response) {
        Versioned<OrderStories.Story> story = views.order(new OrderKey(kind, orderNo));
        Versions.tag(response, story.version());
        return story;
    }
}
