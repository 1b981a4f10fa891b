package pingpong.gateway.campaign;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import pingpong.gateway.campaign.Action.Reply;
import pingpong.gateway.campaign.Action.Verb;

/** The ledger's record of the operator's actions, by the result that they are about. */
final class Actions {
    private final Map<Result, List<Action>> byResult = new ConcurrentHashMap<>();

    private final LostPeriods lost;

    Actions(LostPeriods lost) {
        this.lost = lost;
    }

    void add(Action action) {
        byResult.computeIfAbsent(action.result(), none -> new CopyOnWriteArrayList<>())
                .add(action);
    }

    Stream<Action> all() {
        return byResult.values().stream().flatMap(List::stream);
    }

    /** Those that may have taken effect. */
    Stream<Action> asked(Verb verb, Result result) {
        return byResult.getOrDefault(result, List.of()).stream()
                .filter(action -> action.verb() == verb && action.reply() != Reply.REFUSED);
    }

    boolean wasAsked(Verb verb, Result result) {
        return asked(verb, result).findAny().isPresent();
    }

    boolean wasAsked(Verb verb, Result result, String target) {
        return asked(verb, result).anyMatch(action -> action.target().equals(target));
    }

    boolean wasAcknowledged(Verb verb, Result result, String target) {
        return asked(verb, result).anyMatch(action -> action.target().equals(target) && mustTakeEffect(action));
    }

    boolean mustTakeEffect(Action action) {
        return action.reply() == Reply.ACKNOWLEDGED && !lost.include(action.repliedAt());
    }
}
