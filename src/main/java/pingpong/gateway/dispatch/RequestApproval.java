package pingpong.gateway.dispatch;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.audit.AuditTrail;
import pingpong.gateway.dispatch.internal.ShownOrder;
import pingpong.gateway.order.OrderState;
import pingpong.gateway.order.internal.ApprovalNeeded;
import pingpong.gateway.order.internal.ApprovalNeeded.Request;
import pingpong.gateway.order.internal.ExpectedVersion;

/** Stores a request with the order as it stands. The caller holds the order's lock. */
record RequestApproval(ApprovalRequests requests, AuditTrail audit) {

    long of(Request request, OrderFiles.Loaded order) {
        new ExpectedVersion(List.of(request.version())).require(order.file().version());
        return requests.waitingLike(request).orElseGet(() -> {
            long id = requests.add(request, shown(order, request.notificationId()));
            audit.record(request.by(), "request", subject(id, request.action()), request.orderId());
            return id;
        });
    }

    static String subject(long id, ApprovalNeeded.Action action) {
        return "approval " + id
                + switch (action) {
                    case RELEASE -> " for a release";
                    case AMEND -> " for an amendment";
                    case REGISTER -> " for a registration";
                };
    }

    private static ShownOrder shown(OrderFiles.Loaded order, @Nullable Long toRelease) {
        Map<Long, Map<String, String>> said = order.file().notifications().stream()
                .collect(Collectors.toMap(NotificationFacts::id, NotificationFacts::fields));
        List<StoredNotification> holds = order.stored().stream()
                .filter(stored -> stored.hold() != null)
                .sorted(Comparator.comparing((StoredNotification stored) -> Objects.equals(stored.id(), toRelease))
                        .thenComparing(StoredNotification::id)
                        .reversed())
                .toList();
        OrderState state = order.file().order();
        return new ShownOrder(
                OrderFile.registered(state),
                state.cancelled(),
                holds.stream()
                        .limit(ShownOrder.MOST_HOLDS)
                        .map(stored -> shown(stored, said.getOrDefault(stored.id(), Map.of())))
                        .toList(),
                holds.size());
    }

    private static ShownOrder.ShownHold shown(StoredNotification stored, Map<String, String> fields) {
        Hold hold = requireNonNull(stored.hold());
        return new ShownOrder.ShownHold(
                String.valueOf(stored.id()),
                stored.source().name(),
                stored.outcome().name(),
                hold.reason().name(),
                stored.status(),
                hold.detail(),
                hold.differences(),
                fields);
    }
}
