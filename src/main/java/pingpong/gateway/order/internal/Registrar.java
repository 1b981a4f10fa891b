package pingpong.gateway.order.internal;

import pingpong.gateway.audit.Attribution;

/**
 * Who changes a registration.
 *
 * @param mayOperate whether they may decide what is delivered. Without that, no change of theirs lets a notification
 *     through that has already arrived and differs from the order
 */
public record Registrar(Attribution by, boolean mayOperate) {
    /** A route speaks for an order service, not for a person. */
    public static final Registrar ROUTE = new Registrar(new Attribution("a route", null), false);
}
