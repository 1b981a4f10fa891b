package pingpong.gateway.console.api;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.audit.AuditTrail;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.console.view.OrderList;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.Pool;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.reconcile.Polling;
import pingpong.gateway.retention.Erasure;

/** What an operator can do about an order. */
@RestController
@RequestMapping("/api/orders/{kind}/{orderNo}")
final class OrderActionsApi {
    record Erased(int erased) {}

    private final OrderList orders;
    private final Erasure erasure;
    private final Polling polling;
    private final AuditTrail audit;
    private final Pool work;

    OrderActionsApi(OrderList orders, Erasure erasure, Polling polling, AuditTrail audit, Database database) {
        this.orders = orders;
        this.erasure = erasure;
        this.polling = polling;
        this.audit = audit;
        this.work = database.work();
    }

    @PostMapping("/query")
    @ResponseStatus(HttpStatus.ACCEPTED)
    OrderKey query(@PathVariable String kind, @PathVariable String orderNo, HttpServletRequest request)
            throws IOException {
        Attribution act = Bodies.attribution(request);
        OrderKey key = new OrderKey(kind, orderNo);
        long id = orders.one(key).id();
        work.transact(() -> {
            switch (polling.queryNow(key)) {
                case QUEUED -> audit.record(act, "query", "order " + key, id);
                case UNKNOWN_ORDER -> throw Problem.notFound("There is no such order");
                case KIND_NOT_QUERIED ->
                    throw Problem.conflict("The kind " + kind + " is inactive or has no query.path");
                case POLLING_OFF -> throw Problem.conflict("Polling is off: set PINGPONG_API_URL");
            }
        });
        return key;
    }

    @PostMapping("/erase")
    Erased erase(@PathVariable String kind, @PathVariable String orderNo, HttpServletRequest request)
            throws IOException {
        return new Erased(erasure.erase(new OrderKey(kind, orderNo), Bodies.attribution(request)));
    }
}
