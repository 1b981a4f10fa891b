package pingpong.gateway.console.api;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.console.view.DeliveryList;
import pingpong.gateway.console.view.DeliveryView;
import pingpong.gateway.console.view.Page;
import pingpong.gateway.handler.Replays;

@RestController
@RequestMapping("/api/deliveries")
final class DeliveriesApi {
    record Progress(long pending) {}

    private final DeliveryList deliveries;
    private final Replays replays;
    private final BulkQueueing queueing;

    DeliveriesApi(DeliveryList deliveries, Replays replays, BulkQueueing queueing) {
        this.deliveries = deliveries;
        this.replays = replays;
        this.queueing = queueing;
    }

    @GetMapping
    Page<DeliveryView> list(HttpServletRequest request) {
        Arguments query = Arguments.ofList(request, "state", "handler", "orderNo", "kind");
        return deliveries.page(
                new DeliveryList.Filter(
                        query.oneOf("state", List.of("PENDING", "DELIVERED", "DEAD", "DISMISSED")),
                        query.text("handler"),
                        query.exact("orderNo"),
                        query.text("kind")),
                query.window());
    }

    @GetMapping("/{id}")
    DeliveryList.Story one(@PathVariable String id) {
        return deliveries.story(Bodies.id(id, "delivery"));
    }

    @PostMapping("/{id}/replay")
    DeliveryList.Story replay(@PathVariable String id, HttpServletRequest request) throws IOException {
        replays.replay(Bodies.id(id, "delivery"), Bodies.attribution(request));
        return one(id);
    }

    @PostMapping("/{id}/dismiss")
    DeliveryList.Story dismiss(@PathVariable String id, HttpServletRequest request) throws IOException {
        replays.dismiss(Bodies.id(id, "delivery"), Bodies.attribution(request));
        return one(id);
    }

    @PostMapping("/replay")
    Bulk replayAll(HttpServletRequest request) throws IOException {
        Arguments body = Bodies.arguments(request, "handler", "state", "from", "to", "dryRun");
        String state =
                Objects.requireNonNullElse(body.oneOf("state", List.of("DEAD", "DELIVERED", "DISMISSED")), "DEAD");
        Attribution act = Bodies.attribution(request, body);
        return queueing.run(
                body.text("handler"),
                true,
                body,
                (period, dryRun) -> replays.replayAll(body.text("handler"), state, period, dryRun, act));
    }

    @GetMapping("/progress")
    Progress progress(HttpServletRequest request) {
        Arguments query = Arguments.ofQuery(request, "handler", "replayed", "from", "to");
        return new Progress(deliveries.stillPending(
                query.text("handler"),
                query.isTrue("replayed"),
                Objects.requireNonNullElse(query.from(), Instant.EPOCH),
                Objects.requireNonNullElse(query.to(), Times.END)));
    }
}
