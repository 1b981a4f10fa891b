package pingpong.gateway.order.internal;

import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.order.Registration;

/** A registration, with who gives it and how. */
public record RegistrationRequest(Registration registration, Registrar registrar, OrderEvent.Via via) {
    public OrderKey key() {
        return registration.key();
    }
}
