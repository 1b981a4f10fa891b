package pingpong.gateway.order;

import java.util.function.LongConsumer;
import org.apache.camel.Exchange;
import org.apache.camel.ProducerTemplate;
import pingpong.gateway.audit.Act;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.audit.AuditTrail;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.catalog.Values;
import pingpong.gateway.database.Pool;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.routes.Exchanges;
import pingpong.gateway.text.Json;

/** Registers, amends and cancels. Each has the order's held notifications judged again, and refuses with a Problem. */
public final class Registrations {
    private final ProducerTemplate camel;
    private final ApplyRegistration apply;
    private final Pool pool;
    private final AuditTrail audit;

    Registrations(ProducerTemplate camel, ApplyRegistration apply, Pool pool, AuditTrail audit) {
        this.camel = camel;
        this.apply = apply;
        this.pool = pool;
        this.audit = audit;
    }

    /** True if the order was not registered before, false if it was with the same fields. */
    public boolean register(Registration registration) {
        Exchange done = camel.send(
                RegistrationSteps.ENDPOINT + "?block=false",
                exchange -> exchange.getMessage().setBody(registration));
        Exchanges.rethrow(done.getException());
        return "CREATED".equals(done.getMessage().getHeader(RegistrationSteps.OUTCOME));
    }

    /** Replaces the fields of a registration that has no result. */
    public void amend(Registration registration, Attribution act) {
        amend(registration, act, orderId -> {});
    }

    /** @param guard is given the order's id under its lock, and may refuse by throwing */
    public void amend(Registration registration, Attribution act, LongConsumer guard) {
        pool.transact(() -> {
            ApplyRegistration.Altered altered = apply.amend(registration);
            guard.accept(altered.orderId());
            String change = " from " + Json.write(altered.before()) + " to " + Json.write(registration.fields());
            audit.record(act, "amend", "order " + registration.key() + change, altered.orderId());
        });
    }

    /** Withdraws a registration that has no result. A result that comes all the same is held. */
    public void cancel(OrderKey key, Attribution act) {
        cancel(key, act, orderId -> {});
    }

    /** @param guard is given the order's id under its lock, and may refuse by throwing */
    public void cancel(OrderKey key, Attribution act, LongConsumer guard) {
        if (!Values.isKey(key.kind()) || !Values.isKey(key.orderNo())) {
            throw Problem.notFound("The order is not registered");
        }
        pool.transact(() -> {
            ApplyRegistration.Altered altered = apply.cancel(key);
            guard.accept(altered.orderId());
            audit.record(act, "cancel", "order " + key + " with " + Json.write(altered.before()), altered.orderId());
        });
    }

    /** @deprecated give an {@link Attribution} */
    @Deprecated
    public void amend(Registration registration, Act act) {
        amend(registration, act.attribution());
    }

    /** @deprecated give an {@link Attribution} */
    @Deprecated
    public void amend(Registration registration, Act act, LongConsumer guard) {
        amend(registration, act.attribution(), guard);
    }

    /** @deprecated give an {@link Attribution} */
    @Deprecated
    public void cancel(OrderKey key, Act act) {
        cancel(key, act.attribution());
    }

    /** @deprecated give an {@link Attribution} */
    @Deprecated
    public void cancel(OrderKey key, Act act, LongConsumer guard) {
        cancel(key, act.attribution(), guard);
    }
}
