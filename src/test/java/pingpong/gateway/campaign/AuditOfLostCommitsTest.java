package pingpong.gateway.campaign;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.campaign.Audit.Condition.ACTIONS_TAKE_EFFECT;
import static pingpong.gateway.campaign.Audit.Condition.EVERY_ORDER_RESOLVED;
import static pingpong.gateway.campaign.Audit.Condition.IN_SEQUENCE;
import static pingpong.gateway.campaign.Audit.Condition.NOTHING_LOST;
import static pingpong.gateway.campaign.Audit.Condition.STOPPED_UNTIL_RESUMED;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import pingpong.gateway.campaign.Action.Reply;
import pingpong.gateway.campaign.Action.Verb;
import pingpong.gateway.campaign.Ledger.Call;
import pingpong.gateway.campaign.Ledger.Stop;
import pingpong.gateway.campaign.Records.Hold;
import pingpong.gateway.campaign.Story.Registered;
import pingpong.gateway.sandbox.SandboxOrder;
import pingpong.gateway.sandbox.Subject;

/** After a failover that lost commits, the fault campaign excuses what was provably lost, and nothing else. */
class AuditOfLostCommitsTest extends MadeUpCampaign {
    private static final Instant CUT_OFF = Instant.parse("2026-02-01T00:00:00Z");
    private static final Instant MEANWHILE = CUT_OFF.plusSeconds(1);

    AuditOfLostCommitsTest() {
        ledger.lostPeriods.add(CUT_OFF, CUT_OFF.plusSeconds(5));
    }

    @Test
    void anyWorkBeforeTheResumptionIsCaught() {
        for (Stop stop : List.of(new Stop(1, 0, 0), new Stop(0, 1, 0), new Stop(0, 0, 1))) {
            ledger.stops.add(new Stop(0, 0, 0));
            assertThat(broken(BOTH, BOTH)).isEmpty();

            ledger.stops.add(stop);
            assertThat(broken(BOTH, BOTH)).containsExactly(STOPPED_UNTIL_RESUMED);
            ledger.stops.clear();
        }
    }

    @Test
    void onlyAPushThatWasAcknowledgedWhileTheStandbyWasCutOffMayBeGone() {
        lose("P1", "FAILED", MEANWHILE);
        assertThat(brokenBy(PAID)).isEmpty();

        for (Instant outside : List.of(CUT_OFF.minusMillis(1), CUT_OFF.plusSeconds(6))) {
            lose("P1", "FAILED", outside);
            assertThat(brokenBy(PAID)).containsExactly(NOTHING_LOST);
        }
    }

    @Test
    void aResultWhosePushWasStoredAfterAllIsOwed() {
        judged.add(lose("P1", "FAILED", MEANWHILE));
        assertThat(brokenBy(PAID)).containsExactly(NOTHING_LOST);
    }

    @Test
    void aResultThatAQueryCanFindIsOwed() {
        SandboxOrder exchange =
                SandboxOrder.of(Subject.EXCHANGE, "P1", Map.of()).withFaults();
        ledger.stories.put("P1", new Story(List.of(exchange), Registered.BEFORE_ITS_PUSH));
        lose("P1", "SUCCESS", MEANWHILE);
        assertThat(broken(List.of(), List.of())).containsExactly(NOTHING_LOST);
    }

    @Test
    void aResultMayStayOutOfOrderOnlyBehindALostOneAndItsOrderMustBeRegisteredAgain() {
        held.add(new Hold("1", "P1", "OUT_OF_ORDER", send("P1", "FAILED"), false));
        resolved.clear();
        assertThat(broken(List.of(), List.of())).containsExactly(NOTHING_LOST, EVERY_ORDER_RESOLVED);

        lose("P1", "SUCCESS", MEANWHILE);
        assertThat(broken(List.of(), List.of())).isEmpty();

        registered.clear();
        assertThat(broken(List.of(), List.of())).containsExactly(EVERY_ORDER_RESOLVED);
    }

    @Test
    void onlyAnActionOfThatTimeMayHaveNoEffect() {
        replayAt(MEANWHILE);
        assertThat(broken(BOTH, BOTH)).isEmpty();

        replayAt(CUT_OFF.minusMillis(1));
        assertThat(broken(BOTH, BOTH)).containsExactly(ACTIONS_TAKE_EFFECT);
    }

    @Test
    void onlyAResultThatWasSentInThatTimeMayBeNumberedAgain() {
        reviewTwice();
        List<String> both = List.of(review("DECLINED", 1), review("APPROVED", 2));

        ledger.calls.add(new Call(review("APPROVED", 1), true, MEANWHILE));
        assertThat(broken(both, both)).isEmpty();

        ledger.calls.add(new Call(review("APPROVED", 1), true, CUT_OFF.minusMillis(1)));
        assertThat(broken(both, both)).containsExactly(IN_SEQUENCE);
    }

    /** Returns the digest of a push that was acknowledged at this time, and is not stored. */
    private String lose(String orderNo, String status, Instant acknowledgedAt) {
        String digest = send(orderNo, status);
        ledger.acknowledged.put(digest, acknowledgedAt);
        return digest;
    }

    private void replayAt(Instant time) {
        ledger.actions.add(
                new Action(Verb.REPLAY, new Result("P1", "FAILED"), "books", time, time, true, Reply.ACKNOWLEDGED));
    }
}
