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

record ReadOrderVersions(OrderStates states, OrderFiles files) implements OrderVersions {
    @Override
    public Map<Long, Version> of(Collection<Long> orderIds) {
        return files.load(states.read(orderIds), List.of()).stream()
                .collect(toMap(
                        order -> order.file().order().id(),
                        order -> new Version(ShownVersion.of(order), firstOfEachValue(order.file()))));
    }

    private static List<Dispute> firstOfEachValue(OrderFile file) {
        Set<String> seen = new HashSet<>();
        return file.disputes().all().stream()
                .filter(dispute -> seen.add(dispute.status() + " " + dispute.field() + " " + dispute.received()))
                .limit(MOST_DISPUTES)
                .toList();
    }
}
