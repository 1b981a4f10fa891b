package pingpong.gateway.order;

import org.apache.camel.Exchange;
import org.apache.camel.NamedNode;
import org.apache.camel.Processor;
import org.apache.camel.Route;
import org.apache.camel.spi.Policy;
import pingpong.gateway.database.Pool;
import pingpong.gateway.settings.routes.Exchanges;

/**
 * Runs steps in a transaction of the gateway's. Camel's own policy for that would be the default of every "transacted"
 * step in an embedding application. The caller gets its body back.
 */
record InTransaction(Pool pool) implements Policy {
    @Override
    public void beforeWrap(Route route, NamedNode definition) {}

    @Override
    public Processor wrap(Route route, Processor steps) {
        return exchange -> {
            Object body = exchange.getMessage().getBody();
            try {
                // A refusal must not doom a transaction that the caller has open.
                if (pool.isInTransaction()) {
                    run(steps, exchange);
                } else {
                    pool.transact(() -> run(steps, exchange));
                }
            } finally {
                exchange.getMessage().setBody(body);
            }
        };
    }

    private static void run(Processor steps, Exchange exchange) {
        Exchanges.rethrow(Exchanges.run(steps, exchange));
    }
}
