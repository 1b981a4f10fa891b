package pingpong.gateway.dispatch.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.order.Result;

/** What {@link Judge} makes of a notification. */
public sealed interface Decision {
    Outcome outcome();

    default @Nullable Hold hold() {
        return null;
    }

    enum Plain implements Decision {
        /** It says the very same as a notification that is held. */
        DUPLICATE,
        INTERIM,
        STALE,
        /** Its order is to be looked up first. */
        PENDING;

        @Override
        public Outcome outcome() {
            return Outcome.valueOf(name());
        }
    }

    /**
     * @param uncheckedFields the registered fields that the notification did not carry
     * @param waived the checks that it passed only because an operator released it
     */
    record NewResult(Result result, List<String> matchedFields, List<String> uncheckedFields, List<HoldReason> waived)
            implements Decision {
        @Override
        public Outcome outcome() {
            return Outcome.ROUTED;
        }

        public boolean released() {
            return !waived.isEmpty();
        }
    }

    /**
     * It agrees with a result that the order has, and is left to the route's idempotentConsumer.
     *
     * @param firstPush whether later pushes are to be compared with this one, whose digests the result now has
     */
    record Repeated(Result result, boolean firstPush) implements Decision {
        @Override
        public Outcome outcome() {
            return Outcome.DUPLICATE;
        }
    }

    record Held(Hold hold) implements Decision {
        @Override
        public Outcome outcome() {
            return Outcome.HELD;
        }
    }

    /** It would be held, but an operator has given up this very push. */
    record Dismissed(Hold hold) implements Decision {
        @Override
        public Outcome outcome() {
            return Outcome.DISMISSED;
        }
    }
}
