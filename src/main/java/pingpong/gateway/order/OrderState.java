package pingpong.gateway.order;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.catalog.Source;
import pingpong.gateway.catalog.Succession;

/**
 * What is known of an order, true for as long as its lock is held.
 *
 * @param expected the registered fields; null if it is not registered
 * @param cancelled whether its registration was withdrawn
 * @param results oldest first
 * @param past what its earlier registrations still mean for judging
 * @param erased whether its personal values have been erased
 * @param references the team's own, which are never matched
 */
public record OrderState(
        long id,
        OrderKey key,
        @Nullable Map<String, String> expected,
        boolean cancelled,
        List<Result> results,
        RegistrationPast past,
        boolean erased,
        Map<String, String> references) {

    /** That of an order which has only its id so far. */
    public static OrderState ofNew(long id, OrderKey key) {
        return new OrderState(id, key, null, false, List.of(), RegistrationPast.NONE, false, Map.of());
    }

    /** The fields that notifications are compared with: those of a cancelled registration too. */
    public Map<String, String> registered() {
        return requireNonNullElse(expected, requireNonNullElse(past.withdrawn(), Map.of()));
    }

    /** Whether it has results, and the one that they give back is still to come. */
    public boolean hasOnlyReversals(Kind kind) {
        return !results.isEmpty() && settledBy(kind).isEmpty();
    }

    /** Its latest result that is no reversal. */
    public Optional<Result> settledBy(Kind kind) {
        return results.stream()
                .filter(result -> !kind.isReversal(result.status()))
                .reduce((older, newer) -> newer);
    }

    /** Whether the result was imported after one that follows it, since a ledger's rows come in any sequence. */
    public boolean wasImportedLate(Kind kind, Result result) {
        Succession succession = kind.succession();
        return result.source() == Source.IMPORT
                && results.stream()
                        .filter(other -> other.sequence() < result.sequence() && !kind.isReversal(other.status()))
                        .anyMatch(other -> other.occurrence().compareTo(result.occurrence()) == 0
                                && succession.canOnlyComeBefore(result.status(), other.status()));
    }

    /** The result that it has come to, in whatever sequence they were imported. */
    Optional<Result> latest(Kind kind) {
        return results.stream()
                .filter(result -> !wasImportedLate(kind, result))
                .reduce((older, newer) ->
                        newer.source() == Source.IMPORT && comesBefore(kind, newer, older) ? older : newer);
    }

    private static boolean comesBefore(Kind kind, Result result, Result other) {
        return !kind.isReversal(result.status())
                && kind.reversal(other.status())
                        .map(reversal -> reversal.of().contains(result.status()))
                        .orElseGet(() -> result.occurrence().compareTo(other.occurrence()) < 0);
    }

    /** Zero if it has no result. A withdrawn one can leave a gap. */
    public int lastSequence() {
        return results.isEmpty() ? 0 : results.get(results.size() - 1).sequence();
    }

    OrderState without(Result result) {
        return new OrderState(
                id,
                key,
                expected,
                cancelled,
                results.stream().filter(other -> !other.equals(result)).toList(),
                past,
                erased,
                references);
    }

    /** In place of the one with its sequence number, if there is one. */
    public OrderState with(Result result) {
        return new OrderState(
                id,
                key,
                expected,
                cancelled,
                Stream.concat(
                                results.stream().filter(other -> other.sequence() != result.sequence()),
                                Stream.of(result))
                        .sorted(comparing(Result::sequence))
                        .toList(),
                past,
                erased,
                references);
    }
}
