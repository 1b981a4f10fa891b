package pingpong.gateway.order;

import pingpong.gateway.catalog.OrderKey;

/** A registration, with who gives it and how. */
public record RegistrationRequest(Registration registration, Registrar registrar, OrderEvent.Via via) {
    public OrderKey key() {
        return registration.key();
    }
}
