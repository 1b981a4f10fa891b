package pingpong.gateway.dispatch.rules;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

/** The moves between outcomes that are allowed. Every change of a stored outcome is checked here. */
public final class OutcomeChanges {
    private static final Map<Outcome, Set<Outcome>> MOVES = Map.of(
            Outcome.HELD, EnumSet.allOf(Outcome.class),
            Outcome.PENDING, EnumSet.allOf(Outcome.class),
            // An operator takes a dismissal back.
            Outcome.DISMISSED, EnumSet.of(Outcome.HELD),
            // The imported result that made it old news is withdrawn.
            Outcome.DUPLICATE, EnumSet.of(Outcome.HELD),
            // Or an operator has it checked again.
            Outcome.STALE, EnumSet.of(Outcome.HELD, Outcome.PENDING),
            Outcome.INTERIM, EnumSet.of(Outcome.PENDING));

    private OutcomeChanges() {}

    /** Only these are ever judged again. */
    public static boolean waits(Outcome outcome) {
        return outcome == Outcome.HELD || outcome == Outcome.PENDING;
    }

    /** Whether disputes are worked out from it. An interim one counts even if it came too late to be recorded as such. */
    public static boolean bearsOnOrder(Outcome outcome, boolean isResult) {
        return outcome == Outcome.STALE ? !isResult : outcome != Outcome.ROUTED && outcome != Outcome.DUPLICATE;
    }

    public static void requireMove(Outcome from, Outcome to) {
        if (!MOVES.getOrDefault(from, Set.of()).contains(to)) {
            throw new IllegalStateException("A notification cannot go from " + from + " to " + to);
        }
    }
}
