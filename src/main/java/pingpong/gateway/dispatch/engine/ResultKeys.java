package pingpong.gateway.dispatch.engine;

import org.apache.camel.Exchange;
import org.apache.camel.spi.IdempotentRepository;
import org.apache.camel.support.service.ServiceSupport;

/**
 * The repository behind idempotentConsumer. A key is the result's own row, which is read under its order's lock and
 * written in the transaction that queues its deliveries.
 */
final class ResultKeys extends ServiceSupport implements IdempotentRepository {
    @Override
    public boolean add(Exchange exchange, String eventId) {
        return DispatchExchange.of(exchange).takeKey();
    }

    @Override
    public boolean add(String eventId) {
        throw new UnsupportedOperationException("A key is only taken while its notification is judged");
    }

    @Override
    public boolean contains(String eventId) {
        throw new UnsupportedOperationException("Use eager=true: asking first and adding later is a race");
    }

    @Override
    public boolean confirm(String eventId) {
        return true;
    }

    @Override
    public boolean remove(String eventId) {
        return false;
    }

    @Override
    public void clear() {
        throw new UnsupportedOperationException("Keys are never removed");
    }
}
