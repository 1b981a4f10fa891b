package pingpong.gateway.order;

import pingpong.gateway.PublicApi;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.catalog.OrderKey;

/** Registers, amends and cancels. Each has the order's held notifications judged again, and refuses with a Problem. */
@PublicApi
public final class Registrations {
    private final RegistrationChanges changes;

    Registrations(RegistrationChanges changes) {
        this.changes = changes;
    }

    /** As direct:register-order does. True if the order was not registered before, false if it was with the same fields. */
    public boolean register(Registration registration) {
        return changes.register(registration, Registrar.ROUTE, OrderEvent.Via.ROUTE)
                        .outcome()
                == Registered.CREATED;
    }

    /** Replaces the fields of a registration that has no result, as an operator would. */
    public void amend(Registration registration, Attribution by) {
        changes.amend(registration, new Registrar(by, true), ExpectedVersion.ANY);
    }

    /** Withdraws a registration that has no result, as an operator would. A result that comes all the same is held. */
    public void cancel(OrderKey key, Attribution by) {
        changes.cancel(key, new Registrar(by, true), ExpectedVersion.ANY);
    }
}
