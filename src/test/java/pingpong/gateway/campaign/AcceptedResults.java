package pingpong.gateway.campaign;

import java.math.BigDecimal;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import pingpong.gateway.sandbox.SandboxOrder;
import tools.jackson.databind.JsonNode;

/** What one handler has accepted about one order, by sequence number. */
final class AcceptedResults {
    private final Story story;
    private final LostPeriods lostPeriods;
    private final NavigableMap<Integer, Message> accepted = new TreeMap<>();

    AcceptedResults(Story story, LostPeriods lostPeriods) {
        this.story = story;
        this.lostPeriods = lostPeriods;
    }

    /** Takes the next call, which has a true result, and says whether it came in its turn. */
    boolean add(Message next) {
        // The results that a failover took are numbered again, as they come back.
        accepted.values().removeIf(earlier -> clashes(earlier, next) && isUndone(earlier, next));
        boolean inTurn =
                accepted.values().stream().noneMatch(earlier -> clashes(earlier, next)) && followsRightly(next);
        if (next.call().accepted()) {
            accepted.merge(next.sequence(), next, (earlier, again) -> isUndone(earlier, again) ? again : earlier);
        }
        return inTurn;
    }

    /** A reversal gives the sum of those up to itself, and another result gives none. */
    boolean hasTrueTotal(Message message) {
        JsonNode given = message.json().path("reversedTotal");
        if (!Story.isReversal(truth(message))) {
            return given.isMissingNode();
        }
        BigDecimal total = Stream.concat(accepted.headMap(message.sequence()).values().stream(), Stream.of(message))
                .map(this::truth)
                .filter(Story::isReversal)
                .map(reversal -> new BigDecimal(reversal.fields().get("amount")))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
        return total.toPlainString().equals(given.asString(""));
    }

    /** Whether an earlier review may be left out is a question of loss. */
    private boolean followsRightly(Message next) {
        if (next.sequence() == 1) {
            return place(next) == 0 || story.isReviewedTwice();
        }
        Message previous = accepted.get(next.sequence() - 1);
        return previous != null && (Story.isReversal(truth(next)) || place(previous) < place(next));
    }

    private static boolean clashes(Message one, Message other) {
        return (one.sequence() == other.sequence()) != one.result().equals(other.result());
    }

    private boolean isUndone(Message earlier, Message later) {
        return lostPeriods.undo(earlier.call().at(), later.call().at());
    }

    private int place(Message message) {
        return story.results().indexOf(truth(message));
    }

    private SandboxOrder truth(Message message) {
        return story.truthOf(message.result()).orElseThrow();
    }
}
