package pingpong.gateway.console.api;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.Objects;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import pingpong.gateway.console.view.Evidence;
import pingpong.gateway.console.view.NotificationList;
import pingpong.gateway.console.view.NotificationStories;
import pingpong.gateway.console.view.NotificationView;
import pingpong.gateway.console.view.Page;
import pingpong.gateway.dispatch.HoldReason;
import pingpong.gateway.dispatch.Holds;
import pingpong.gateway.dispatch.Outcome;

@RestController
@RequestMapping("/api/notifications")
final class NotificationsApi {
    private final NotificationList notifications;
    private final NotificationStories stories;
    private final Holds holds;

    NotificationsApi(NotificationList notifications, NotificationStories stories, Holds holds) {
        this.notifications = notifications;
        this.stories = stories;
        this.holds = holds;
    }

    @GetMapping
    Page<NotificationView> list(HttpServletRequest request) {
        Arguments query = Arguments.ofList(request, "outcome", "reason", "orderNo", "kind", "eventType");
        return notifications.page(
                new NotificationList.Filter(
                        Objects.toString(query.oneOf("outcome", Outcome.class), null),
                        Objects.toString(query.oneOf("reason", HoldReason.class), null),
                        query.exact("orderNo"),
                        query.text("kind"),
                        query.text("eventType")),
                query.window());
    }

    @GetMapping("/{id}")
    NotificationStories.Story one(@PathVariable String id) {
        return stories.of(number(id));
    }

    @GetMapping("/{id}/evidence")
    Evidence evidence(@PathVariable String id) {
        return stories.evidence(number(id));
    }

    @PostMapping("/{id}/retry")
    @ResponseStatus(HttpStatus.ACCEPTED)
    NotificationStories.Story retry(@PathVariable String id, HttpServletRequest request) throws IOException {
        holds.retry(number(id), Bodies.attribution(request));
        return one(id);
    }

    @PostMapping("/{id}/release")
    @ResponseStatus(HttpStatus.ACCEPTED)
    NotificationStories.Story release(@PathVariable String id, HttpServletRequest request) throws IOException {
        holds.release(number(id), Bodies.attribution(request));
        return one(id);
    }

    @PostMapping("/{id}/dismiss")
    NotificationStories.Story dismiss(@PathVariable String id, HttpServletRequest request) throws IOException {
        holds.dismiss(number(id), Bodies.attribution(request));
        return one(id);
    }

    private static long number(String id) {
        return Bodies.id(id, "notification");
    }
}
