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
import pingpong.gateway.order.Registrations;
import tools.jackson.databind.node.ObjectNode;

/** The calls of an order service. They answer with the order's name alone, since its role may not read. */
@RestController
@RequestMapping("/api/orders/{kind}/{orderNo}")
final class RegistrationApi {
    private final RegistrationReader reader;
    private final Registrations registrations;
    private final KeepHeld keepHeld;

    RegistrationApi(RegistrationReader reader, Registrations registrations, KeepHeld keepHeld) {
        this.reader = reader;
        this.registrations = registrations;
        this.keepHeld = keepHeld;
    }

    @PutMapping
    ResponseEntity<OrderKey> register(
            @PathVariable String kind, @PathVariable String orderNo, HttpServletRequest request, Authentication caller)
            throws IOException {
        Registration registration = reader.read(kind, orderNo, Bodies.object(request));
        keepHeld.onRegistration(caller, registration);
        boolean created = registrations.register(registration);
        return ResponseEntity.status(created ? HttpStatus.CREATED : HttpStatus.OK)
                .body(registration.key());
    }

    @PostMapping("/amend")
    OrderKey amend(
            @PathVariable String kind, @PathVariable String orderNo, HttpServletRequest request, Authentication caller)
            throws IOException {
        ObjectNode body = Bodies.object(request);
        Attribution act = Bodies.attribution(request, body.path("reason").asString(""));
        Registration registration = reader.read(kind, orderNo, body.without("reason"));
        registrations.amend(registration, act, keepHeld.onChange(caller));
        return registration.key();
    }

    @PostMapping("/cancel")
    OrderKey cancel(
            @PathVariable String kind, @PathVariable String orderNo, HttpServletRequest request, Authentication caller)
            throws IOException {
        OrderKey key = new OrderKey(kind, orderNo);
        registrations.cancel(key, Bodies.attribution(request), keepHeld.onChange(caller));
        return key;
    }
}
