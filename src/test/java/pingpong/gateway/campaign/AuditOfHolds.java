package pingpong.gateway.campaign;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import pingpong.gateway.campaign.Action.Verb;
import pingpong.gateway.campaign.Audit.Condition;
import pingpong.gateway.campaign.Records.Hold;

/** A query brings the truth about a false push, so the handlers alone would not show that nobody was told of it. */
record AuditOfHolds(Ledger ledger, LostPushes lost, BiConsumer<Condition, String> breach) {
    void check(List<Hold> holds) {
        Set<String> caught = new HashSet<>();
        for (Hold hold : holds) {
            Story story = ledger.stories.get(hold.orderNo());
            if (story == null || !isRightlyHeld(story, hold)) {
                breach.accept(Condition.EVERY_ORDER_RESOLVED, hold + " of " + story);
            } else if (hold.dismissed() && !mayBeDismissed(story, hold)) {
                breach.accept(condition(story), "nobody dismissed " + hold);
            } else if (ledger.isFalse(hold.digest())) {
                caught.add(hold.orderNo());
            }
        }
        ledger.stories.values().stream()
                .filter(story -> mustBeCaught(story) && !caught.contains(story.orderNo()))
                .forEach(story -> breach.accept(condition(story), "no false push is held of " + story));
    }

    private boolean isRightlyHeld(Story story, Hold hold) {
        if (ledger.isFalse(hold.digest())) {
            return story.isForged() || "MISMATCH".equals(hold.reason());
        }
        // Of two pushes that both agree with the answer but differ from each other, the later one is held.
        return ("CONFLICT".equals(hold.reason()) && story.forgery().onlyHidesTheAccount())
                || ("OUT_OF_ORDER".equals(hold.reason()) && lost.strand(story));
    }

    private boolean mayBeDismissed(Story story, Hold hold) {
        return wasAsked(Verb.DISMISS_PUSH, story)
                || (DecideInBulk.dismisses(story.first().subject().kind(), hold.reason())
                        && ledger.actions.wasAsked(Verb.DISMISS_ALL, Result.MANY));
    }

    private boolean mustBeCaught(Story story) {
        return (story.isAltered() || story.isForged())
                && !story.forgery().onlyHidesTheAccount()
                && !lost.results.contains(story.falsePush())
                && !wasAsked(Verb.RELEASE_PUSH, story)
                && !wasAsked(Verb.AMEND, story);
    }

    private boolean wasAsked(Verb verb, Story story) {
        return ledger.actions.wasAsked(verb, Result.of(story.first()));
    }

    private static Condition condition(Story story) {
        return story.isForged() ? Condition.FORGERIES_HELD : Condition.ALTERED_HELD;
    }
}
