package pingpong.gateway.order;

import static java.util.Objects.requireNonNull;

import org.apache.camel.Exchange;
import org.apache.camel.ProducerTemplate;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.catalog.Values;
import pingpong.gateway.database.Pool;
import pingpong.gateway.order.internal.ExpectedVersion;
import pingpong.gateway.order.internal.OrderEvent.Via;
import pingpong.gateway.order.internal.Registrar;
import pingpong.gateway.order.internal.RegistrationChanges;
import pingpong.gateway.order.internal.RegistrationRequest;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.routes.Exchanges;

/** Sends registrations through the route gateway-register, so that it shows them all, and gives changes a transaction. */
record RegisterByRoute(ProducerTemplate camel, ApplyRegistration apply, Pool pool) implements RegistrationChanges {
    @Override
    public RegistrationEffect register(Registration registration, Registrar registrar, Via via) {
        Exchange done = camel.send(
                RegistrationSteps.ENDPOINT + "?block=false",
                exchange -> exchange.getMessage().setBody(new RegistrationRequest(registration, registrar, via)));
        Exchanges.rethrow(done.getException());
        return requireNonNull(done.getProperty(RegistrationSteps.EFFECT, RegistrationEffect.class));
    }

    @Override
    public long amend(Registration registration, Registrar registrar, ExpectedVersion version) {
        return pool.inTransaction(() -> apply.amend(registration, registrar, version));
    }

    @Override
    public Cancelled cancel(OrderKey key, Registrar registrar, ExpectedVersion version) {
        if (!Values.isKey(key.kind()) || !Values.isKey(key.orderNo())) {
            throw Problem.notFound(OrderMessages.NOT_REGISTERED.with());
        }
        return pool.inTransaction(() -> apply.cancel(key, registrar, version));
    }
}
