package pingpong.gateway.order;

import pingpong.gateway.order.internal.Registered;

/** @param dismissed the deliveries of the result that the registration gave as processed elsewhere */
public record RegistrationEffect(Registered outcome, UnsentDeliveries.Dismissed dismissed) {}
