package pingpong.gateway.order.internal;

import pingpong.gateway.order.Registration;

/** A registration, with who gives it and how. */
public record RegistrationRequest(Registration registration, Registrar registrar, OrderEvent.Via via) {}
