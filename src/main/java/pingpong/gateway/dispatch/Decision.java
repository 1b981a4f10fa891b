package pingpong.gateway.dispatch;

import java.util.List;
import pingpong.gateway.order.Difference;

/** What {@link Judge} makes of a notification. */
sealed interface Decision {
    Decision DUPLICATE = new Settled(Outcome.DUPLICATE);
    Decision INTERIM = new Settled(Outcome.INTERIM);
    Decision STALE = new Settled(Outcome.STALE);
    Decision LOOK_UP = new Settled(Outcome.PENDING);

    Outcome outcome();

    record Settled(Outcome outcome) implements Decision {}

    /** @param released whether it passed only because an operator waived a check */
    record NewResult(List<String> matchedFields, boolean released) implements Decision {
        @Override
        public Outcome outcome() {
            return Outcome.ROUTED;
        }
    }

    record Hold(HoldReason reason, String detail, List<Difference> differences, boolean releasable)
            implements Decision {

        /** One that only a change of the set-up can cure. */
        static Hold firm(HoldReason reason, String detail) {
            return new Hold(reason, detail, List.of(), false);
        }

        static Hold releasable(HoldReason reason, String detail) {
            return new Hold(reason, detail, List.of(), true);
        }

        static Hold over(HoldReason reason, String detail, List<Difference> differences, boolean releasable) {
            return new Hold(reason, detail + " (" + Difference.describe(differences) + ")", differences, releasable);
        }

        @Override
        public Outcome outcome() {
            return Outcome.HELD;
        }
    }
}
