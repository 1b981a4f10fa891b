package pingpong.gateway.campaign;

import static java.util.stream.Collectors.toSet;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import pingpong.gateway.sandbox.SandboxOrder;

/** The pushes that were acknowledged while the standby was cut off, and that the database lacks. No other is excused. */
final class LostPushes {
    final Set<String> digests;

    /** Those of which no other push was stored, before or after. */
    final Set<Result> results;

    private final Ledger ledger;

    LostPushes(Ledger ledger, Records records) {
        this.ledger = ledger;
        digests = ledger.acknowledged.entrySet().stream()
                .filter(body -> ledger.lostPeriods.include(body.getValue())
                        && !records.judged().contains(body.getKey()))
                .map(Map.Entry::getKey)
                .collect(toSet());
        results = new HashSet<>(ledger.reportedBy(digests));
        results.removeAll(ledger.reportedBy(records.judged()));
    }

    /** Then the ledger no longer knows when it arrived. */
    boolean includeTheFirstOf(Result result) {
        return ledger.firstAcknowledged(result).filter(digests::contains).isPresent();
    }

    /** Whether no query can find it either. */
    boolean tookForGood(SandboxOrder result) {
        return !Story.canBeQueried(result) && results.contains(Result.of(result));
    }

    /** A refund's failure cannot be delivered without its success. */
    boolean strand(Story story) {
        return !story.isReviewedTwice() && tookForGood(story.first());
    }
}
