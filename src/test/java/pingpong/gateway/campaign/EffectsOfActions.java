package pingpong.gateway.campaign;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Whether the gateway did what it promised the operator.
 *
 * @param messages those of both handlers
 */
record EffectsOfActions(Ledger ledger, Records records, Map<Result, List<Message>> messages) {
    /** The acknowledged actions that have not taken effect. */
    Stream<Action> missing() {
        return ledger.actions.all().filter(action -> ledger.actions.mustTakeEffect(action) && !tookEffect(action));
    }

    private boolean tookEffect(Action action) {
        List<Message> all = messages.getOrDefault(action.result(), List.of());
        List<Message> accepted = all.stream()
                .filter(message -> message.handler().equals(action.target())
                        && message.call().accepted())
                .toList();
        return switch (action.verb()) {
            case RELEASE_PUSH -> decided(all, message -> message.isPushed() && message.isReleased());
            case RELEASE_ANSWER -> decided(all, message -> !message.isPushed() && message.isReleased());
            case AMEND -> decided(all, Message::isPushed);
            case DISMISS_PUSH ->
                records.held().stream().anyMatch(hold -> hold.id().equals(action.target()) && hold.dismissed());
            case REPLAY ->
                accepted.size() > 1
                        && (action.target().equals("books")
                                || accepted.stream()
                                        .anyMatch(message -> message.call().at().isAfter(action.askedAt())));
            case DISMISS_DELIVERY -> accepted.isEmpty();
            // These have conditions of their own, or are recorded again for each item.
            case REQUEST, APPROVE_WITHOUT_RIGHT, DISMISS_OVERTAKEN, CANCEL, RETRY_ALL, DISMISS_ALL, REPLAY_ALL -> true;
        };
    }

    private boolean decided(List<Message> all, Predicate<Message> asDecided) {
        return all.stream().anyMatch(asDecided)
                && all.stream()
                        .allMatch(asDecided.or(message ->
                                ledger.lostPeriods.include(message.call().at())));
    }
}
