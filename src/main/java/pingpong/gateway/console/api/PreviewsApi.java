package pingpong.gateway.console.api;

import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.console.view.ActionPreviews;
import pingpong.gateway.handler.HandlerMessages;

/** A GET of an action's address says what the action would meet. */
@RestController
final class PreviewsApi {
    private final ActionPreviews previews;

    PreviewsApi(ActionPreviews previews) {
        this.previews = previews;
    }

    @GetMapping("/api/deliveries/{id}/replay")
    ActionPreviews.ReplayPreview replay(@PathVariable String id) {
        return previews.replay(Bodies.id(id, HandlerMessages.NO_SUCH_DELIVERY));
    }

    @GetMapping("/api/orders/{kind}/{orderNo}/query")
    ActionPreviews.QueryPreview query(@PathVariable String kind, @PathVariable String orderNo) {
        return previews.query(new OrderKey(kind, orderNo));
    }
}
