package pingpong.gateway.campaign;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.campaign.Audit.Condition.ANSWERED_IN_TIME;
import static pingpong.gateway.campaign.Audit.Condition.EVERY_ORDER_RESOLVED;
import static pingpong.gateway.campaign.Audit.Condition.IN_SEQUENCE;
import static pingpong.gateway.campaign.Audit.Condition.NOTHING_FALSE;
import static pingpong.gateway.campaign.Audit.Condition.NOTHING_LOST;
import static pingpong.gateway.campaign.Audit.Condition.ONE_EFFECT;
import static pingpong.gateway.campaign.Audit.Condition.ONE_EVENT_ID;

import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import pingpong.gateway.campaign.Audit.Condition;
import pingpong.gateway.campaign.Ledger.Call;
import pingpong.gateway.campaign.Story.Registered;
import pingpong.gateway.sandbox.SandboxOrder;
import pingpong.gateway.sandbox.Subject;

/** Each pass condition of the fault campaign can fail, and on its own. */
class AuditTest {
    private static final String PAID = message("e1", "SUCCESS", 1, "599.80");
    private static final String BOUNCED = message("e2", "FAILED", 2, "599.80");
    private static final List<String> BOTH = List.of(PAID, BOUNCED);

    private final Ledger ledger = new Ledger();
    private final Set<String> resolved = new HashSet<>(Set.of("P1"));
    private final Map<String, String> held = new HashMap<>();

    AuditTest() {
        SandboxOrder paid = SandboxOrder.of(Subject.REFUND, "P1", Map.of("amount", "599.80"))
                .withFaults();
        ledger.stories.put("P1", new Story(List.of(paid, paid.withStatus("FAILED")), Registered.BEFORE_ITS_PUSH));
    }

    @Test
    void aRepeatedCallIsAllowedButNotARepeatedEffect() {
        List<String> repeated = List.of(PAID, BOUNCED, PAID);
        assertThat(broken(repeated, BOTH)).isEmpty();
        assertThat(broken(BOTH, repeated)).containsExactly(ONE_EFFECT);
    }

    @Test
    void aResultThatOneHandlerNeverGotIsLost() {
        assertThat(broken(List.of(PAID), BOTH)).containsExactly(NOTHING_LOST);
    }

    @Test
    void anAcknowledgedBodyThatWasNeverJudgedIsLostThoughItsResultCame() {
        ledger.answered(new byte[] {1}, 200, Duration.ZERO);
        assertThat(broken(BOTH, BOTH)).containsExactly(NOTHING_LOST);
    }

    @Test
    void aSecondIdOrASharedOneIsCaught() {
        assertThat(broken(BOTH, List.of(PAID.replace("e1", "e3"), BOUNCED))).containsExactly(ONE_EVENT_ID);
        List<String> shared = List.of(PAID, BOUNCED.replace("e2", "e1"));
        assertThat(broken(shared, shared)).containsExactly(ONE_EVENT_ID);
    }

    @Test
    void aResultBeforeItsPredecessorWasAcceptedIsOutOfSequence() {
        ledger.calls.add(new Call(PAID, false));
        assertThat(broken(List.of(BOUNCED, PAID), BOTH)).containsExactly(IN_SEQUENCE);
    }

    @Test
    void anotherAmountStatusOrOrderIsFalse() {
        for (String lie :
                List.of(PAID.replace("599.80", "599.8"), PAID.replace("SUCCESS", "X"), PAID.replace("P1", "P2"))) {
            assertThat(broken(List.of(lie, PAID, BOUNCED), BOTH)).containsExactly(NOTHING_FALSE);
        }
    }

    @Test
    void anOrderWithoutItsRegistrationIsUnresolved() {
        resolved.clear();
        assertThat(broken(BOTH, BOTH)).containsExactly(EVERY_ORDER_RESOLVED);
    }

    @Test
    void aHeldTrueNotificationIsUnresolved() {
        held.put("P1", "UNROUTED");
        assertThat(broken(BOTH, BOTH)).containsExactly(EVERY_ORDER_RESOLVED);
    }

    @Test
    void aRequestWithoutAnAnswerIsCaught() {
        ledger.unanswered.add("timed out");
        assertThat(broken(BOTH, BOTH)).containsExactly(ANSWERED_IN_TIME);
    }

    private Set<Condition> broken(List<String> calls, List<String> effects) {
        calls.forEach(call -> ledger.calls.add(new Call(call, true)));
        Audit audit = new Audit(ledger, new Records(Set.of(), effects, resolved, Set.of(), held, List.of()));
        ledger.calls.clear();
        return audit.breaches().keySet();
    }

    private static String message(String eventId, String status, int sequence, String amount) {
        return """
                {"eventId":"%s","kind":"refund","orderNo":"P1","status":"%s","sequence":%d,"data":{"amount":%s}}
                """.formatted(eventId, status, sequence, amount);
    }
}
