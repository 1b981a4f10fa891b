package pingpong.gateway.order;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.List;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.node.internal.Cluster;
import pingpong.gateway.order.internal.LookupQueue;
import pingpong.gateway.order.internal.LookupSteps;

/**
 * The orders that direct:lookup-order is to be asked about, and the steps of the route that asks.
 *
 * @deprecated the route gateway-look-up does this; define direct:lookup-order
 */
@Deprecated
public final class Lookups {
    private final LookupQueue queue;
    private final LookupSteps steps;

    public record Lookup(long orderId, OrderKey order, int attempt) {}

    Lookups(LookupQueue queue, LookupSteps steps) {
        this.queue = queue;
        this.steps = steps;
    }

    public static boolean areOffered(CamelContext camel) {
        return Cluster.looksUp(camel);
    }

    public void askAbout(Collection<Long> orderIds) {
        queue.askAbout(orderIds);
    }

    public List<Lookup> claimDue() {
        return steps.claimDue().stream()
                .map(due -> new Lookup(due.orderId(), due.order(), due.attempt()))
                .toList();
    }

    public void prepare(Exchange exchange) {
        Lookup lookup = requireNonNull(exchange.getMessage().getBody(Lookup.class));
        exchange.getMessage().setBody(new LookupQueue.Due(lookup.orderId, lookup.order, lookup.attempt));
        exchange.setProperty("offered", areOffered(exchange.getContext()));
        steps.prepare(exchange);
    }

    public boolean isFound(Exchange exchange) {
        return steps.isFound(exchange);
    }

    public void finish(Exchange exchange) {
        steps.finish(exchange);
    }

    public void fail(Exchange exchange) {
        steps.fail(exchange);
    }
}
