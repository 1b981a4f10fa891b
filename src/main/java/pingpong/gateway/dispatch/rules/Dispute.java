package pingpong.gateway.dispatch.rules;

import org.jspecify.annotations.Nullable;

/**
 * A value in one notification that puts a field of its order in doubt.
 *
 * @param status the result that it bears on; null for every result
 * @param expected what the order has; null if it has nothing, and the value cannot be read
 * @param received null if a push lacks the field
 */
public record Dispute(
        String field,
        @Nullable String expected,
        @Nullable String received,
        @Nullable String status,
        String notificationId) {}
