package pingpong.gateway.console.api;

import static java.util.Objects.requireNonNullElse;
import static pingpong.gateway.database.Sql.time;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.database.Database;
import pingpong.gateway.dispatch.HoldReason;
import pingpong.gateway.dispatch.Holds;
import pingpong.gateway.problem.Problem;

/** Acts on many held notifications, oldest first and each by itself, so that each order's timeline shows it. */
@RestController
@RequestMapping("/api/notifications")
final class BulkHoldsApi {
    private static final int MOST_AT_ONCE = 10_000;
    private static final String CHOSEN = """
            SELECT id FROM gateway.notification
            WHERE outcome = 'HELD' AND :heldAs IN ('', reason) AND :eventType IN ('', event_type)
              AND received_at >= :from AND received_at < :to AND (releasable OR NOT :releasing)
            ORDER BY received_at, id LIMIT :limit
            """;

    private enum Verb {
        RETRY,
        RELEASE,
        DISMISS
    }

    private final Holds holds;
    private final JdbcClient sql;
    private final Clock clock;

    BulkHoldsApi(Holds holds, Database database, Clock clock) {
        this.holds = holds;
        this.sql = database.reports().sql();
        this.clock = clock;
    }

    @PostMapping("/retry")
    Bulk retry(HttpServletRequest request) throws IOException {
        return run(request, Verb.RETRY, holds::retry);
    }

    @PostMapping("/release")
    Bulk release(HttpServletRequest request) throws IOException {
        return run(request, Verb.RELEASE, holds::release);
    }

    @PostMapping("/dismiss")
    Bulk dismiss(HttpServletRequest request) throws IOException {
        return run(request, Verb.DISMISS, holds::dismiss);
    }

    private Bulk run(HttpServletRequest request, Verb verb, BiConsumer<Long, Attribution> action) throws IOException {
        Arguments body = Bodies.arguments(request, "heldAs", "eventType", "from", "to", "dryRun");
        Attribution act = Bodies.attribution(request, body);
        Instant now = clock.instant();
        List<Long> ids = choose(body, verb);
        if (body.isTrue("dryRun")) {
            return new Bulk(ids.size(), true, now, null);
        }
        long done = 0;
        for (long id : ids) {
            if (stillApplies(() -> action.accept(id, act))) {
                done++;
            }
        }
        return new Bulk(done, false, now, null);
    }

    private List<Long> choose(Arguments body, Verb verb) {
        HoldReason heldAs = body.oneOf("heldAs", HoldReason.class);
        if (heldAs == null && verb != Verb.RETRY) {
            throw Problem.invalid("Choose one reason for holding (heldAs): each calls for a decision of its own");
        }
        List<Long> ids = sql.sql(CHOSEN)
                .param("heldAs", Objects.toString(heldAs, ""))
                .param("eventType", requireNonNullElse(body.text("eventType"), ""))
                .param("from", time(requireNonNullElse(body.from(), Instant.EPOCH)))
                .param("to", time(requireNonNullElse(body.to(), Times.END)))
                .param("releasing", verb == Verb.RELEASE)
                .param("limit", MOST_AT_ONCE + 1)
                .query((row, n) -> row.getLong("id"))
                .list();
        if (ids.size() > MOST_AT_ONCE) {
            throw Problem.invalid("More than " + MOST_AT_ONCE + " notifications fit; choose a shorter period");
        }
        return ids;
    }

    /** One may have been cured since it was chosen, perhaps by the one before it. */
    private static boolean stillApplies(Runnable action) {
        try {
            action.run();
            return true;
        } catch (Problem noLongerHeld) {
            return false;
        }
    }
}
