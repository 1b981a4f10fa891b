package pingpong.gateway.order.internal;

import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.order.Registration;

/**
 * Registers, amends and cancels, each in one transaction with its history and audit entry. Each has the order's waiting
 * notifications judged again, and refuses with a Problem.
 */
public interface RegistrationChanges {
    Registered register(Registration registration, Registrar registrar, OrderEvent.Via via);

    /** Replaces the fields of a registration that has no result, or only an imported one. Returns the order's id. */
    long amend(Registration registration, Registrar registrar, ExpectedVersion version);

    /** Withdraws a registration that has no result, or only an imported one. Returns the order's id. */
    long cancel(OrderKey key, Registrar registrar, ExpectedVersion version);
}
