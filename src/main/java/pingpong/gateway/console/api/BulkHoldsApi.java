package pingpong.gateway.console.api;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.console.view.BulkOutcomes;
import pingpong.gateway.database.TimeRange;
import pingpong.gateway.dispatch.holds.BulkHoldActions;
import pingpong.gateway.dispatch.holds.HoldActions;
import pingpong.gateway.dispatch.rules.HoldReason;
import pingpong.gateway.dispatch.rules.Outcome;
import pingpong.gateway.problem.Problem;

@RestController
@RequestMapping("/api/notifications")
final class BulkHoldsApi {
    private static final int MOST_LISTED = 1000;

    /**
     * @param awaitingApproval how many of the count need a second person's approval before they are released
     * @param leftOut the first thousand of those that fit the filters and are not taken
     */
    record BulkOfHolds(
            @JsonUnwrapped Bulk action,
            long awaitingApproval,
            long leftOutCount,
            List<BulkHoldActions.LeftOut> leftOut) {}

    private final BulkHoldActions actions;
    private final BulkOutcomes outcomes;

    BulkHoldsApi(BulkHoldActions actions, BulkOutcomes outcomes) {
        this.actions = actions;
        this.outcomes = outcomes;
    }

    @GetMapping("/progress")
    BulkOutcomes.HoldProgress progress(HttpServletRequest request) {
        Long bulk = Arguments.ofQuery(request, "bulk").number("bulk");
        if (bulk == null) {
            throw Problem.malformed("Give bulk, from the answer to the action");
        }
        return outcomes.ofNotifications(bulk);
    }

    @PostMapping("/retry")
    BulkOfHolds retry(HttpServletRequest request) throws IOException {
        return run(request, HoldActions.Verb.RETRY);
    }

    @PostMapping("/release")
    BulkOfHolds release(HttpServletRequest request) throws IOException {
        return run(request, HoldActions.Verb.RELEASE);
    }

    @PostMapping("/dismiss")
    BulkOfHolds dismiss(HttpServletRequest request) throws IOException {
        return run(request, HoldActions.Verb.DISMISS);
    }

    private BulkOfHolds run(HttpServletRequest request, HoldActions.Verb verb) throws IOException {
        Arguments body = verb == HoldActions.Verb.RETRY
                ? Bodies.arguments(request, "outcome", "heldAs", "eventType", "from", "to", "dryRun", "asOf")
                : Bodies.arguments(request, "heldAs", "eventType", "from", "to", "dryRun", "asOf");
        Attribution by = Bodies.attribution(request, body);
        BulkHoldActions.Choice choice = new BulkHoldActions.Choice(
                verb,
                Outcome.valueOf(requireNonNullElse(body.oneOf("outcome", List.of("HELD", "INTERIM", "STALE")), "HELD")),
                body.oneOf("heldAs", HoldReason.class),
                body.text("eventType"),
                new TimeRange(body.from(), body.to()));
        boolean dryRun = body.isTrue("dryRun");
        BulkHoldActions.Taken taken =
                dryRun ? actions.dryRun(choice, by) : actions.run(choice, Times.parse("asOf", body.text("asOf")), by);
        return new BulkOfHolds(
                Bulk.of(taken.count(), taken.asOf(), taken.id(), "/api/notifications"),
                taken.awaitingApproval(),
                taken.leftOut().size(),
                taken.leftOut().stream().limit(MOST_LISTED).toList());
    }
}
