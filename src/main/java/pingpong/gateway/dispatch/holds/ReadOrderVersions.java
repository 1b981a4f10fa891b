package pingpong.gateway.dispatch.holds;

import static java.util.stream.Collectors.toMap;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import pingpong.gateway.dispatch.OrderLoader;
import pingpong.gateway.dispatch.rules.Dispute;
import pingpong.gateway.dispatch.rules.OrderFacts;
import pingpong.gateway.order.OrderStates;

record ReadOrderVersions(OrderStates states, OrderLoader loader) implements OrderVersions {
    @Override
    public Map<Long, Version> of(Collection<Long> orderIds) {
        return loader.load(states.read(orderIds), List.of()).stream()
                .collect(toMap(
                        order -> order.orderFacts().order().id(),
                        order -> new Version(ShownVersion.of(order), firstOfEachValue(order.orderFacts()))));
    }

    private static List<Dispute> firstOfEachValue(OrderFacts orderFacts) {
        Set<String> seen = new HashSet<>();
        return orderFacts.disputes().all().stream()
                .filter(dispute -> seen.add(dispute.status() + " " + dispute.field() + " " + dispute.received()))
                .limit(MOST_DISPUTES)
                .toList();
    }
}
