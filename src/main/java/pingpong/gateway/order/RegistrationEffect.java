package pingpong.gateway.order;

/** @param dismissed the deliveries of the result that the registration gave as processed elsewhere */
public record RegistrationEffect(Registered outcome, UnsentDeliveries.Dismissed dismissed) {}
