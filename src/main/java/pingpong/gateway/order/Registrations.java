package pingpong.gateway.order;

import java.util.function.LongConsumer;
import pingpong.gateway.audit.Act;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.database.Pool;
import pingpong.gateway.order.internal.ExpectedVersion;
import pingpong.gateway.order.internal.OrderEvent;
import pingpong.gateway.order.internal.Registered;
import pingpong.gateway.order.internal.Registrar;
import pingpong.gateway.order.internal.RegistrationChanges;

/** Registers, amends and cancels. Each has the order's held notifications judged again, and refuses with a Problem. */
public final class Registrations {
    private final RegistrationChanges changes;
    private final Pool pool;

    Registrations(RegistrationChanges changes, Pool pool) {
        this.changes = changes;
        this.pool = pool;
    }

    /** As direct:register-order does. True if the order was not registered before, false if it was with the same fields. */
    public boolean register(Registration registration) {
        return changes.register(registration, Registrar.ROUTE, OrderEvent.Via.ROUTE).outcome() == Registered.CREATED;
    }

    /** Replaces the fields of a registration that has no result, as an operator would. */
    public void amend(Registration registration, Attribution by) {
        changes.amend(registration, new Registrar(by, true), ExpectedVersion.ANY);
    }

    /** Withdraws a registration that has no result, as an operator would. A result that comes all the same is held. */
    public void cancel(OrderKey key, Attribution by) {
        changes.cancel(key, new Registrar(by, true), ExpectedVersion.ANY);
    }

    /** @deprecated give an {@link Attribution} */
    @Deprecated
    public void amend(Registration registration, Act act) {
        amend(registration, act.attribution());
    }

    /**
     * @param guard is given the order's id under its lock, and may refuse by throwing
     * @deprecated use {@link #amend(Registration, Attribution)}
     */
    @Deprecated
    public void amend(Registration registration, Act act, LongConsumer guard) {
        pool.transact(() ->
                guard.accept(changes.amend(registration, new Registrar(act.attribution(), true), ExpectedVersion.ANY)));
    }

    /** @deprecated give an {@link Attribution} */
    @Deprecated
    public void cancel(OrderKey key, Act act) {
        cancel(key, act.attribution());
    }

    /**
     * @param guard is given the order's id under its lock, and may refuse by throwing
     * @deprecated use {@link #cancel(OrderKey, Attribution)}
     */
    @Deprecated
    public void cancel(OrderKey key, Act act, LongConsumer guard) {
        pool.transact(() -> guard.accept(changes.cancel(key, new Registrar(act.attribution(), true), ExpectedVersion.ANY)
                .orderId()));
    }
}
