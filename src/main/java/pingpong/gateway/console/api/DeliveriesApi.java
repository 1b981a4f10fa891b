package pingpong.gateway.console.api;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import pingpong.gateway.console.view.BulkOutcomes;
import pingpong.gateway.console.view.DeliveryList;
import pingpong.gateway.console.view.DeliveryView;
import pingpong.gateway.console.view.Page;
import pingpong.gateway.database.TimeRange;
import pingpong.gateway.handler.BulkReplay;
import pingpong.gateway.handler.DeliveryActions;
import pingpong.gateway.handler.DeliveryState;
import pingpong.gateway.handler.HandlerMessages;

@RestController
@RequestMapping("/api/deliveries")
final class DeliveriesApi {

    private final DeliveryList deliveries;
    private final DeliveryActions actions;
    private final BulkReplay bulkReplay;
    private final BulkOutcomes outcomes;

    DeliveriesApi(DeliveryList deliveries, DeliveryActions actions, BulkReplay bulkReplay, BulkOutcomes outcomes) {
        this.deliveries = deliveries;
        this.actions = actions;
        this.bulkReplay = bulkReplay;
        this.outcomes = outcomes;
    }

    @GetMapping
    Page<DeliveryView> list(HttpServletRequest request) {
        Arguments query = Arguments.ofList(request, "state", "handler", "orderNo", "kind", "bulk");
        return deliveries.page(
                new DeliveryList.Filter(
                        query.oneOf("state", names(List.of(DeliveryState.values()))),
                        query.text("handler"),
                        query.exact("orderNo"),
                        query.text("kind"),
                        query.number("bulk")),
                query.window());
    }

    @GetMapping("/{id}")
    DeliveryList.Story one(@PathVariable String id) {
        return deliveries.story(Bodies.id(id, HandlerMessages.NO_SUCH_DELIVERY));
    }

    @PostMapping("/{id}/replay")
    DeliveryList.Story replay(@PathVariable String id, HttpServletRequest request) throws IOException {
        long delivery = Bodies.id(id, HandlerMessages.NO_SUCH_DELIVERY);
        Arguments body = Bodies.arguments(request, "outOfOrder");
        actions.replay(delivery, body.isTrue("outOfOrder"), Bodies.attribution(request, body));
        return one(id);
    }

    @PostMapping("/{id}/dismiss")
    DeliveryList.Story dismiss(@PathVariable String id, HttpServletRequest request) throws IOException {
        actions.dismiss(Bodies.id(id, HandlerMessages.NO_SUCH_DELIVERY), Bodies.attribution(request));
        return one(id);
    }

    @PostMapping("/replay")
    BulkQueueing.BulkOfDeliveries replayAll(HttpServletRequest request) throws IOException {
        Arguments body = Bodies.arguments(request, "handler", "state", "from", "to", "outOfOrder", "dryRun", "asOf");
        String named = body.oneOf("state", names(DeliveryState.PENDING.reachedFrom()));
        DeliveryState state = named == null ? DeliveryState.DEAD : DeliveryState.valueOf(named);
        String handler = body.text("handler");
        return BulkQueueing.run(request, body, bulk -> bulkReplay.run(handler, state, bulk));
    }

    @GetMapping("/progress")
    BulkOutcomes.DeliveryProgress progress(HttpServletRequest request) {
        Arguments query = Arguments.ofQuery(request, "bulk", "handler", "replayed", "from", "to");
        Long bulk = query.number("bulk");
        return bulk != null
                ? outcomes.ofDeliveries(bulk)
                : new BulkOutcomes.DeliveryProgress(
                        deliveries.stillPending(
                                query.text("handler"),
                                query.isTrue("replayed"),
                                new TimeRange(query.from(), query.to())),
                        null);
    }

    private static List<String> names(List<DeliveryState> states) {
        return states.stream().map(DeliveryState::name).toList();
    }
}
