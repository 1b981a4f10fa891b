package pingpong.gateway.campaign;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.random.RandomGenerator;
import pingpong.gateway.sandbox.SandboxOrder;
import pingpong.gateway.sandbox.Subject;

/** Has an order's results and its forgery pushed. */
record TellStory(Rig rig, Ledger ledger, RandomGenerator random) {
    /** They race, except that half of the forgeries and first reviews are acknowledged before the rest is sent. */
    void tell(Story story) {
        if (story.isCancelled()) {
            rig.sideChannel.put(story.forgery().of(story.first()));
            return;
        }
        rig.sandbox.put(story.first().withStatus(SandboxOrder.PROCESSING));
        List<SandboxOrder> results = new ArrayList<>(story.results());
        Collections.shuffle(results, new Random(random.nextLong()));
        boolean inTurn = random.nextBoolean();
        if (story.isForged()) {
            if (inTurn) {
                ledger.onceAcknowledged(story.falsePush(), () -> results.forEach(this::push));
            } else {
                results.forEach(this::push);
            }
            rig.sideChannel.put(story.forgery().of(story.first()));
        } else if (story.isReviewedTwice() && inTurn) {
            ledger.onceAcknowledged(Result.of(story.first()), () -> push(story.last()));
            push(story.first());
        } else {
            results.forEach(this::push);
        }
    }

    /** An answer shows only the last thing that the sandbox was told, and a reversal there would hide its payment. */
    private void push(SandboxOrder result) {
        if (!Story.isReversal(result)) {
            rig.sandbox.put(result);
            return;
        }
        Map<String, String> fields = new HashMap<>(result.fields());
        long id = rig.sandbox
                .ledger()
                .entry(result.subject(), result.orderNo())
                .orElseThrow()
                .id();
        fields.put(result.subject() == Subject.TRANSFER ? "order_id" : "transaction_id", Long.toString(id));
        rig.sideChannel.put(
                new SandboxOrder(result.subject(), result.orderNo(), result.status(), fields, result.faults()));
    }
}
