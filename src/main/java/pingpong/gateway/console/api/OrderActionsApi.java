package pingpong.gateway.console.api;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.console.retention.Erasure;
import pingpong.gateway.dispatch.DispatchMessages;
import pingpong.gateway.reconcile.QueryNow;

/** What an operator can do about an order. */
@RestController
final class OrderActionsApi {
    record Erased(int erased) {}

    private final Erasure erasure;
    private final QueryNow queryNow;

    OrderActionsApi(Erasure erasure, QueryNow queryNow) {
        this.erasure = erasure;
        this.queryNow = queryNow;
    }

    @PostMapping("/api/orders/{kind}/{orderNo}/query")
    @ResponseStatus(HttpStatus.ACCEPTED)
    OrderKey query(@PathVariable String kind, @PathVariable String orderNo, HttpServletRequest request)
            throws IOException {
        OrderKey key = new OrderKey(kind, orderNo);
        queryNow.ask(key, Bodies.attribution(request));
        return key;
    }

    @PostMapping("/api/orders/{kind}/{orderNo}/erase")
    Erased erase(@PathVariable String kind, @PathVariable String orderNo, HttpServletRequest request)
            throws IOException {
        return new Erased(erasure.erase(new OrderKey(kind, orderNo), Bodies.attribution(request)));
    }

    @PostMapping("/api/notifications/{id}/erase")
    Erased eraseNotification(@PathVariable String id, HttpServletRequest request) throws IOException {
        return new Erased(erasure.eraseNotification(
                Bodies.id(id, DispatchMessages.NO_SUCH_NOTIFICATION), Bodies.attribution(request)));
    }
}
