package pingpong.gateway.console.api;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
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
import pingpong.gateway.console.view.Versioned;
import pingpong.gateway.console.view.VersionedViews;
import pingpong.gateway.dispatch.DispatchMessages;
import pingpong.gateway.dispatch.holds.Approvals;
import pingpong.gateway.dispatch.holds.HoldActions;
import pingpong.gateway.dispatch.rules.HoldReason;
import pingpong.gateway.dispatch.rules.Outcome;
import pingpong.gateway.order.ApprovalNeeded;

@RestController
@RequestMapping("/api/notifications")
final class NotificationsApi {
    private final VersionedViews views;
    private final NotificationStories stories;
    private final HoldActions holds;
    private final Approvals approvals;

    NotificationsApi(VersionedViews views, NotificationStories stories, HoldActions holds, Approvals approvals) {
        this.views = views;
        this.stories = stories;
        this.holds = holds;
        this.approvals = approvals;
    }

    @GetMapping
    Page<Versioned<NotificationView>> list(HttpServletRequest request) {
        Arguments query = Arguments.ofList(request, "outcome", "reason", "orderNo", "kind", "eventType", "bulk");
        return views.notifications(
                new NotificationList.Filter(
                        Objects.toString(query.oneOf("outcome", Outcome.class), null),
                        Objects.toString(query.oneOf("reason", HoldReason.class), null),
                        query.exact("orderNo"),
                        query.text("kind"),
                        query.text("eventType"),
                        query.number("bulk")),
                query.window());
    }

    @GetMapping("/{id}")
    Versioned<NotificationStories.Story> one(@PathVariable String id, HttpServletResponse response) {
        Versioned<NotificationStories.Story> story = views.notification(number(id));
        Versions.tag(response, story.version());
        return story;
    }

    @GetMapping("/{id}/evidence")
    Evidence evidence(@PathVariable String id) {
        return stories.evidence(number(id));
    }

    @PostMapping("/{id}/retry")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Versioned<NotificationStories.Story> retry(@PathVariable String id, HttpServletRequest request) throws IOException {
        return apply(HoldActions.Verb.RETRY, id, request);
    }

    @PostMapping("/{id}/release")
    @ResponseStatus(HttpStatus.ACCEPTED)
    MaybeWaiting<Versioned<NotificationStories.Story>> release(@PathVariable String id, HttpServletRequest request)
            throws IOException {
        Arguments body = Bodies.arguments(request, "heldAs");
        try {
            holds.apply(
                    HoldActions.Verb.RELEASE,
                    number(id),
                    Bodies.attribution(request, body),
                    Versions.expected(request),
                    body.oneOf("heldAs", HoldReason.class));
            return new MaybeWaiting<>(views.notification(number(id)), null);
        } catch (ApprovalNeeded needed) {
            long approval = approvals.request(needed);
            return new MaybeWaiting<>(views.notification(number(id)), String.valueOf(approval));
        }
    }

    @PostMapping("/{id}/dismiss")
    Versioned<NotificationStories.Story> dismiss(@PathVariable String id, HttpServletRequest request)
            throws IOException {
        return apply(HoldActions.Verb.DISMISS, id, request);
    }

    private Versioned<NotificationStories.Story> apply(HoldActions.Verb verb, String id, HttpServletRequest request)
            throws IOException {
        holds.apply(verb, number(id), Bodies.attribution(request), Versions.expected(request), null);
        return views.notification(number(id));
    }

    private static long number(String id) {
        return Bodies.id(id, DispatchMessages.NO_SUCH_NOTIFICATION);
    }
}
