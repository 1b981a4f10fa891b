package pingpong.gateway.console.view;

import static pingpong.gateway.database.Sql.instant;
import static pingpong.gateway.database.Sql.instantOrNull;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.problem.text.AddressMask;
import pingpong.gateway.problem.text.Message;

/**
 * A delivery as the API shows it.
 *
 * @param dueAt its next attempt, while it is pending
 * @param blockedBy why it is not attempted, although it is pending
 * @param blockedUntil when that ends by itself
 */
public record DeliveryView(
        String id,
        String handler,
        String state,
        String eventId,
        String kind,
        String orderNo,
        String status,
        int sequence,
        Instant createdAt,
        @Nullable Instant dueAt,
        @Nullable Instant finishedAt,
        int attempts,
        int replayCount,
        @Nullable Message lastError,
        @Nullable Message blockedBy,
        @Nullable Instant blockedUntil) {
    public DeliveryView(
            String id,
            String handler,
            String state,
            String eventId,
            String kind,
            String orderNo,
            String status,
            int sequence,
            Instant createdAt,
            @Nullable Instant dueAt,
            @Nullable Instant finishedAt,
            int attempts,
            int replayCount,
            @Nullable Message lastError) {
        this(
                id,
                handler,
                state,
                eventId,
                kind,
                orderNo,
                status,
                sequence,
                createdAt,
                dueAt,
                finishedAt,
                attempts,
                replayCount,
                lastError,
                null,
                null);
    }

    DeliveryView with(Blocker blocker) {
        return new DeliveryView(
                id,
                handler,
                state,
                eventId,
                kind,
                orderNo,
                status,
                sequence,
                createdAt,
                dueAt,
                finishedAt,
                attempts,
                replayCount,
                lastError,
                blocker.blockedBy(),
                blocker.blockedUntil());
    }

    static DeliveryView of(ResultSet row, int number) throws SQLException {
        String state = row.getString("state");
        // An earlier release stored errors with the paths of their addresses.
        Message lastError = Message.parseOrNull(row.getString("last_error"));
        return new DeliveryView(
                row.getString("id"),
                row.getString("handler"),
                state,
                row.getString("event_id"),
                row.getString("kind"),
                row.getString("order_no"),
                row.getString("status"),
                row.getInt("sequence"),
                instant(row, "created_at"),
                state.equals("PENDING") ? instant(row, "due_at") : null,
                instantOrNull(row, "finished_at"),
                row.getInt("attempts"),
                row.getInt("replay_count"),
                lastError == null ? null : lastError.map(AddressMask::apply));
    }
}
