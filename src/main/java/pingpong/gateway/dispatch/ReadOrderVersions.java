package pingpong.gateway.dispatch;

import static java.util.stream.Collectors.toMap;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import pingpong.gateway.dispatch.internal.Dispute;
import pingpong.gateway.dispatch.internal.OrderVersions;
import pingpong.gateway.order.internal.OrderStates;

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
