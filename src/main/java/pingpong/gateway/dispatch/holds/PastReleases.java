package pingpong.gateway.dispatch.holds;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.dispatch.DispatchMessages;
import pingpong.gateway.dispatch.StoredNotification;
import pingpong.gateway.dispatch.rules.Hold;
import pingpong.gateway.dispatch.rules.HoldReason;
import pingpong.gateway.dispatch.rules.OrderFacts;
import pingpong.gateway.dispatch.rules.Release;
import pingpong.gateway.problem.text.Message;

/** Tells a new decision from a request that is only sent again. The caller holds the notification's lock. */
record PastReleases(JdbcClient sql) {
    private static final String ADD = """
            UPDATE gateway.notification SET released_as = array_append(array_remove(released_as, :reason), :reason)
            WHERE id = :id
            """;

    void add(long notificationId, HoldReason reason) {
        sql.sql(ADD).param("id", notificationId).param("reason", reason.name()).update();
    }

    /** For a release that does not say which version was seen. Returns why it may be the repeat of an earlier one. */
    Optional<Message> refusal(StoredNotification stored, OrderFacts orderFacts, @Nullable HoldReason named) {
        Hold hold = requireNonNull(stored.hold());
        if (stored.releases().contains(Release.of(hold, orderFacts.version()))) {
            return Optional.empty();
        }
        List<String> past = sql.sql("SELECT unnest(released_as) FROM gateway.notification WHERE id = ?")
                .param(stored.id())
                .query((row, n) -> row.getString(1))
                .list();
        if (past.contains(hold.reason().name())) {
            return Optional.of(
                    DispatchMessages.RELEASED_BEFORE.with(hold.reason().message()));
        }
        return past.isEmpty() || named != null
                ? Optional.empty()
                : Optional.of(DispatchMessages.RELEASED_FROM_OTHER_REASON.with(
                        hold.reason().message()));
    }
}
