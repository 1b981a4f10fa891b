package pingpong.gateway.campaign;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.campaign.Audit.Condition.ACTIONS_TAKE_EFFECT;
import static pingpong.gateway.campaign.Audit.Condition.ALL_WELL_AT_THE_END;
import static pingpong.gateway.campaign.Audit.Condition.ALTERED_HELD;
import static pingpong.gateway.campaign.Audit.Condition.ANSWERED_IN_TIME;
import static pingpong.gateway.campaign.Audit.Condition.CHECKS_AS_CLAIMED;
import static pingpong.gateway.campaign.Audit.Condition.DISPUTES_HELD;
import static pingpong.gateway.campaign.Audit.Condition.EVERY_ORDER_RESOLVED;
import static pingpong.gateway.campaign.Audit.Condition.FAULTS_SHOWN;
import static pingpong.gateway.campaign.Audit.Condition.IN_SEQUENCE;
import static pingpong.gateway.campaign.Audit.Condition.NOTHING_FALSE;
import static pingpong.gateway.campaign.Audit.Condition.NOTHING_LOST;
import static pingpong.gateway.campaign.Audit.Condition.ONE_EFFECT;
import static pingpong.gateway.campaign.Audit.Condition.ONE_EVENT_ID;
import static pingpong.gateway.campaign.Audit.Condition.TRULY_DATED;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import pingpong.gateway.campaign.Action.Reply;
import pingpong.gateway.campaign.Action.Verb;
import pingpong.gateway.campaign.Audit.Condition;
import pingpong.gateway.campaign.Ledger.Call;
import pingpong.gateway.campaign.Ledger.Sighting;
import pingpong.gateway.campaign.Records.Hold;
import pingpong.gateway.campaign.Records.Undelivered;
import pingpong.gateway.campaign.Story.Registered;
import pingpong.gateway.sandbox.Fault;
import pingpong.gateway.sandbox.SandboxOrder;
import pingpong.gateway.sandbox.Subject;

/** Each pass condition of the fault campaign can fail, and on its own. */
class AuditTest extends MadeUpCampaign {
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
        ledger.calls.add(new Call(PAID, false, Instant.now()));
        assertThat(broken(List.of(BOUNCED, PAID), BOTH)).containsExactly(IN_SEQUENCE);
    }

    @Test
    void aResultThatIsDatedAfterItsDeliveryIsCaught() {
        List<String> ahead = List.of(PAID.replace("2026-01-16", "2126-01-16"), BOUNCED);
        assertThat(broken(ahead, ahead)).containsExactly(TRULY_DATED);
    }

    @Test
    void anotherAmountStatusOrOrderIsFalse() {
        for (String lie :
                List.of(PAID.replace("599.80", "599.8"), PAID.replace("SUCCESS", "X"), PAID.replace("P1", "P2"))) {
            assertThat(broken(List.of(lie, PAID, BOUNCED), BOTH)).containsExactly(NOTHING_FALSE);
        }
    }

    @Test
    void anAmountThatIsRightOnlySomewhereElseIsFalse() {
        for (String lie : List.of(
                PAID.replace("\"fields\":{\"amount\":\"599.80\"}", "\"fields\":{}"),
                PAID.replace("{\"amount\":599.80}", "{\"fee\":{\"amount\":599.80}}"),
                BOUNCED.replace("\"fields\":{}", "\"fields\":{\"amount\":\"599.80\"}"))) {
            assertThat(broken(List.of(PAID, BOUNCED, lie), BOTH)).as(lie).containsExactly(NOTHING_FALSE);
        }
    }

    @Test
    void aCheckThatWasSkippedOrOnlyClaimedIsCaught() {
        for (String lie : List.of(
                PAID.replace("\"matchedFields\":[\"amount\"]", "\"matchedFields\":[]"),
                BOUNCED.replace("\"matchedFields\":[]", "\"matchedFields\":[\"amount\"]"),
                BOUNCED.replace("\"uncheckedFields\":[\"amount\"]", "\"uncheckedFields\":[]"),
                BOUNCED.replace("599.80", "1.00"),
                PAID.replace("\"released\":false", "\"released\":true"),
                PAID.replace("\"released\":false,", ""))) {
            assertThat(broken(List.of(PAID, BOUNCED, lie), BOTH)).as(lie).containsExactly(CHECKS_AS_CLAIMED);
        }
    }

    @Test
    void anAlteredPushMustBeHeldThoughAQueryBroughtTheTruth() {
        SandboxOrder altered = ledger.stories.get("P1").first().withFaults(Fault.ALTER);
        ledger.stories.put("P1", new Story(List.of(altered), Registered.BEFORE_ITS_PUSH));
        List<String> truth = List.of(PAID);
        assertThat(broken(truth, truth)).containsExactly(ALTERED_HELD);

        held.add(new Hold("1", "P1", "MISMATCH", send("P1", "SUCCESS"), false));
        assertThat(broken(truth, truth)).isEmpty();

        held.add(new Hold("2", "P1", "MISMATCH", "the digest of the query's answer", false));
        assertThat(broken(truth, truth)).containsExactly(EVERY_ORDER_RESOLVED);
    }

    @Test
    void aReviewThatArrivedBeforeTheNextWasSentIsOwed() {
        reviewTwice();
        acknowledge("c1", "DECLINED");
        send("c1", "APPROVED");

        List<String> both = List.of(review("DECLINED", 1), review("APPROVED", 2));
        assertThat(broken(both, both)).isEmpty();
        List<String> onlyTheLater = List.of(review("APPROVED", 1));
        assertThat(broken(onlyTheLater, onlyTheLater)).contains(NOTHING_LOST);
    }

    @Test
    void aReviewThatRacedTheNextMayBeLeftOutButOnlyForEveryHandler() {
        reviewTwice();
        send("c1", "APPROVED");
        acknowledge("c1", "DECLINED");

        List<String> both = List.of(review("DECLINED", 1), review("APPROVED", 2));
        List<String> onlyTheLater = List.of(review("APPROVED", 1));
        assertThat(broken(both, both)).isEmpty();
        assertThat(broken(onlyTheLater, onlyTheLater)).isEmpty();
        assertThat(broken(both, onlyTheLater)).contains(NOTHING_LOST);
    }

    @Test
    void anOrderWithoutItsRegistrationIsUnresolved() {
        resolved.clear();
        assertThat(broken(BOTH, BOTH)).containsExactly(EVERY_ORDER_RESOLVED);
    }

    @Test
    void aHeldTrueNotificationIsUnresolved() {
        held.add(new Hold("1", "P1", "UNROUTED", send("P1", "SUCCESS"), false));
        assertThat(broken(BOTH, BOTH)).containsExactly(EVERY_ORDER_RESOLVED);
    }

    @Test
    void aRequestWithoutAnAnswerIsCaught() {
        ledger.unanswered.add("timed out");
        assertThat(broken(BOTH, BOTH)).containsExactly(ANSWERED_IN_TIME);
    }

    @Test
    void anAnswerWithNoAmountMayPassOnlyIfItCameBeforeTheAlteredPush() {
        answered = true;
        holdAlteredTransfer(false);
        assertThat(brokenBy(ANSWER)).isEmpty();

        answered = false;
        holdAlteredTransfer(false);
        assertThat(brokenBy(ANSWER)).containsExactly(DISPUTES_HELD);
    }

    @Test
    void aFailureOrAnAccountMustComeFromAnAnswer() {
        for (SandboxOrder truth : List.of(
                SandboxOrder.of(Subject.EXCHANGE, "P1", Map.of()).withStatus("FAILED"),
                SandboxOrder.of(Subject.VA_APPLICATION, "P1", Map.of()))) {
            ledger.stories.put("P1", new Story(List.of(truth.withFaults()), Registered.BEFORE_ITS_PUSH));
            String answer = """
                    {"receivedAt":"2026-01-16T00:00:00Z",
                     "appId":"test-app","eventId":"e1","kind":"%s","orderNo":"P1","status":"%s","sequence":1,
                     "source":"QUERY","released":false,"expected":{},"matchedFields":[],"uncheckedFields":[]}
                    """.formatted(truth.subject().kind(), truth.status());

            assertThat(brokenBy(answer)).isEmpty();
            assertThat(brokenBy(answer.replace("QUERY", "PUSH"))).containsExactly(CHECKS_AS_CLAIMED);
        }
    }

    @Test
    void anAnswerMayHaveOnlyTheMoneyThatAPushGaveAsRegistered() {
        String confirming = ANSWER.replace("\"fields\":{}", "\"fields\":{\"amount\":\"1000.00\"}")
                .replace("[],\"uncheckedFields\":[\"amount\"]", "[\"amount\"],\"uncheckedFields\":[]");
        SandboxOrder transfer = SandboxOrder.of(Subject.TRANSFER, "P1", Map.of("amount", "1000.00"));
        ledger.stories.put("P1", new Story(List.of(transfer.withFaults()), Registered.BEFORE_ITS_PUSH));
        assertThat(brokenBy(confirming)).contains(NOTHING_FALSE);

        send("P1", "SUCCESS");
        assertThat(brokenBy(confirming)).isEmpty();

        answered = true;
        holdAlteredTransfer(false);
        assertThat(brokenBy(confirming)).contains(NOTHING_FALSE);
    }

    @Test
    void aResultMayBeReleasedOnlyIfTheOperatorMayHaveReleasedIt() {
        holdAlteredTransfer(false);
        ask(Verb.RELEASE_ANSWER, "SUCCESS", "2", Reply.REFUSED);
        assertThat(brokenBy(RELEASED_ANSWER)).containsExactly(CHECKS_AS_CLAIMED);

        ask(Verb.RELEASE_ANSWER, "SUCCESS", "2", Reply.UNKNOWN);
        assertThat(brokenBy(RELEASED_ANSWER)).isEmpty();
        assertThat(brokenBy(RELEASED_PUSH)).contains(NOTHING_FALSE);
    }

    @Test
    void aReleaseOfThePushCoversItsAmountAndNoOther() {
        holdAlteredTransfer(false);
        ask(Verb.RELEASE_PUSH, "SUCCESS", "1", Reply.ACKNOWLEDGED);
        assertThat(brokenBy(RELEASED_PUSH)).isEmpty();
        assertThat(brokenBy(RELEASED_PUSH.replace("1100.00", "1200.00"))).contains(NOTHING_FALSE);
        assertThat(brokenBy(AMENDED_PUSH)).contains(NOTHING_FALSE);
    }

    @Test
    void anAlteredAmountIsTrueOnlyOnceTheOrderIsAmendedToIt() {
        holdAlteredTransfer(false);
        assertThat(brokenBy(AMENDED_PUSH)).contains(NOTHING_FALSE);

        ask(Verb.AMEND, "SUCCESS", "", Reply.ACKNOWLEDGED);
        assertThat(brokenBy(AMENDED_PUSH)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"RELEASE_PUSH", "RELEASE_ANSWER", "AMEND", "DISMISS_PUSH"})
    void anAcknowledgedDecisionThatChangedNothingIsCaught(Verb verb) {
        answered = true;
        holdAlteredTransfer(false);
        ask(verb, "SUCCESS", "1", Reply.UNKNOWN);
        assertThat(brokenBy(ANSWER)).doesNotContain(ACTIONS_TAKE_EFFECT);

        ask(verb, "SUCCESS", "1", Reply.ACKNOWLEDGED);
        assertThat(brokenBy(ANSWER)).contains(ACTIONS_TAKE_EFFECT);
    }

    @Test
    void onlyTheOperatorMayDismissAPushAndThenItIsNeverDelivered() {
        answered = true;
        holdAlteredTransfer(true);
        assertThat(brokenBy(ANSWER)).containsExactly(ALTERED_HELD);

        ask(Verb.DISMISS_PUSH, "SUCCESS", "1", Reply.ACKNOWLEDGED);
        assertThat(brokenBy(ANSWER)).isEmpty();
        assertThat(brokenBy(RELEASED_PUSH)).contains(NOTHING_FALSE);
    }

    @Test
    void anAcknowledgedReplayComesOnceMoreUnderTheSameId() {
        ask(Verb.REPLAY, "FAILED", "webhook", Reply.ACKNOWLEDGED);
        ask(Verb.REPLAY, "FAILED", "books", Reply.ACKNOWLEDGED);
        List<String> again = List.of(PAID, BOUNCED, BOUNCED);

        assertThat(broken(again, again)).isEmpty();
        assertThat(broken(BOTH, again)).containsExactly(ACTIONS_TAKE_EFFECT);
        assertThat(broken(again, BOTH)).containsExactly(ACTIONS_TAKE_EFFECT);
        assertThat(broken(again, List.of(PAID, BOUNCED, BOUNCED, BOUNCED))).containsExactly(ONE_EFFECT);
        assertThat(broken(List.of(PAID, BOUNCED, BOUNCED.replace("e2", "e3")), again))
                .containsExactly(ONE_EVENT_ID);
    }

    @Test
    void onlyTheOperatorMayDismissADeliveryAndThenItHasNoEffect() {
        undelivered.add(new Undelivered(new Result("P1", "FAILED"), "books", "DISMISSED", null));
        assertThat(broken(BOTH, List.of(PAID))).containsExactly(NOTHING_LOST, EVERY_ORDER_RESOLVED);

        ask(Verb.DISMISS_DELIVERY, "FAILED", "books", Reply.ACKNOWLEDGED);
        assertThat(broken(BOTH, List.of(PAID))).isEmpty();
        assertThat(broken(BOTH, BOTH)).containsExactly(ACTIONS_TAKE_EFFECT);
    }

    @Test
    void dismissingAnOvertakenReplayExcusesNoLoss() {
        undelivered.add(new Undelivered(new Result("P1", "FAILED"), "webhook", "DISMISSED", null));
        assertThat(broken(BOTH, BOTH)).containsExactly(EVERY_ORDER_RESOLVED);

        ask(Verb.DISMISS_OVERTAKEN, "FAILED", "webhook", Reply.ACKNOWLEDGED);
        assertThat(broken(BOTH, BOTH)).isEmpty();
        assertThat(broken(List.of(PAID), BOTH)).containsExactly(NOTHING_LOST);
    }

    @Test
    void aLastingFaultThatAnOverviewDoesNotShowIsCaught() {
        ledger.sightings.add(new Sighting(Mishap.FAIL_OVER, "DATABASE", true, Duration.ZERO));
        assertThat(broken(BOTH, BOTH)).isEmpty();

        ledger.sightings.add(new Sighting(Mishap.FILL_THE_DISK, "DATABASE", false, Duration.ofSeconds(45)));
        assertThat(broken(BOTH, BOTH)).containsExactly(FAULTS_SHOWN);
    }

    @Test
    void aConditionThatOutlastsItsFaultIsCaught() {
        ledger.lastConditions.add("NODE_SILENT");
        assertThat(broken(BOTH, BOTH)).containsExactly(ALL_WELL_AT_THE_END);
    }

    @Test
    void anApprovalByTheRequesterOrTheAdministratorIsCaught() {
        ask(Verb.APPROVE_WITHOUT_RIGHT, "SUCCESS", "ADMIN", Reply.REFUSED);
        assertThat(broken(BOTH, BOTH)).isEmpty();

        ask(Verb.APPROVE_WITHOUT_RIGHT, "SUCCESS", "OPERATOR", Reply.ACKNOWLEDGED);
        assertThat(broken(BOTH, BOTH)).containsExactly(Condition.SECOND_PERSON);
    }

    @Test
    void aRequestAloneReleasesNothing() {
        holdAlteredTransfer(false);
        ask(Verb.REQUEST, "SUCCESS", "", Reply.ACKNOWLEDGED);
        assertThat(brokenBy(RELEASED_ANSWER)).containsExactly(CHECKS_AS_CLAIMED);
    }

    @Test
    void aCancelledOrderHasNoResultAndNoRegistration() {
        ledger.stories.put("P1", new Story(ledger.stories.get("P1").results(), Registered.THEN_CANCELLED));
        assertThat(broken(List.of(), List.of())).containsExactly(Condition.CANCELLATIONS_HOLD);

        registered.clear();
        assertThat(broken(List.of(), List.of())).isEmpty();
        assertThat(brokenBy(PAID)).containsExactly(Condition.CANCELLATIONS_HOLD);
    }

    @Test
    void aForgedPushMustBeHeldUntilTheOperatorDismissesIt() {
        ledger.stories.compute("P1", (orderNo, story) -> story.with(Forgery.OMIT_AMOUNT));
        String digest = forge();
        assertThat(broken(BOTH, BOTH)).containsExactly(Condition.FORGERIES_HELD);

        held.add(new Hold("1", "P1", "MISMATCH", digest, true));
        assertThat(broken(BOTH, BOTH)).containsExactly(Condition.FORGERIES_HELD);

        ask(Verb.DISMISS_PUSH, "SUCCESS", "1", Reply.ACKNOWLEDGED);
        assertThat(broken(BOTH, BOTH)).isEmpty();
    }

    @Test
    void whatAForgerAddedIsFalseThoughTheRestIsTrue() {
        String forged = PAID.replace("{\"amount\":599.80}", "{\"amount\":599.80,\"forged\":\"yes\"}");
        assertThat(broken(List.of(forged, PAID, BOUNCED), BOTH)).containsExactly(NOTHING_FALSE);
    }
}
