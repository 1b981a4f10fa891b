package pingpong.gateway.console.api;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.Authentication;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.order.Registration;
import pingpong.gateway.order.RegistrationReader;
import pingpong.gateway.order.internal.OrderEvent;
import pingpong.gateway.order.internal.Registered;
import pingpong.gateway.order.internal.RegistrationChanges;
import tools.jackson.databind.node.ObjectNode;

/** The calls of an order service. They answer with the order's name alone, since its role may not read. */
@RestController
@RequestMapping("/api/orders/{kind}/{orderNo}")
final class RegistrationApi {
    private final RegistrationReader reader;
    private final RegistrationChanges changes;

    RegistrationApi(RegistrationReader reader, RegistrationChanges changes) {
        this.reader = reader;
        this.changes = changes;
    }

    @PutMapping
    ResponseEntity<OrderKey> register(
            @PathVariable String kind, @PathVariable String orderNo, HttpServletRequest request, Authentication caller)
            throws IOException {
        Registration registration = reader.read(kind, orderNo, Bodies.object(request));
        Registered outcome = changes.register(registration, Callers.registrar(caller), OrderEvent.Via.API);
        return ResponseEntity.status(outcome == Registered.CREATED ? HttpStatus.CREATED : HttpStatus.OK)
                .body(registration.key());
    }

    @PostMapping("/amend")
    OrderKey amend(
            @PathVariable String kind, @PathVariable String orderNo, HttpServletRequest request, Authentication caller)
            throws IOException {
        ObjectNode body = Bodies.object(request);
        Attribution by = Bodies.attribution(request, body.path("reason").asString(""));
        Registration registration = reader.read(kind, orderNo, body.without("reason"));
        changes.amend(registration, Callers.registrar(caller, by), Versions.expected(request));
        return registration.key();
    }

    @PostMapping("/cancel")
    OrderKey cancel(
            @PathVariable String kind, @PathVariable String orderNo, HttpServletRequest request, Authentication caller)
            throws IOException {
        OrderKey key = new OrderKey(kind, orderNo);
        changes.cancel(key, Callers.registrar(caller, Bodies.attribution(request)), Versions.expected(request));
        return key;
    }
}
