package pingpong.gateway.campaign;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.campaign.Audit.Condition.CHECKS_AS_CLAIMED;
import static pingpong.gateway.campaign.Audit.Condition.IN_SEQUENCE;
import static pingpong.gateway.campaign.Audit.Condition.NOTHING_FALSE;
import static pingpong.gateway.campaign.Audit.Condition.NOTHING_LOST;
import static pingpong.gateway.campaign.Audit.Condition.ONE_EFFECT;
import static pingpong.gateway.campaign.Audit.Condition.TOTALS_AGREE;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import pingpong.gateway.campaign.Audit.Condition;
import pingpong.gateway.campaign.Story.Registered;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.sandbox.SandboxOrder;
import pingpong.gateway.sandbox.Subject;

/** The fault campaign's conditions can fail on reversals, tolerances and totals. */
class AuditOfMoneyTest extends MadeUpCampaign {
    private static final String APPROVED = """
            {"receivedAt":"2026-01-16T00:00:00Z","source":"QUERY",
             "appId":"test-app","eventId":"e1","kind":"collection","orderNo":"P1","status":"APPROVED","sequence":1,"released":false,
             "expected":{"amount":"100.00","currency":"USD"},"matchedFields":["amount","currency"],"uncheckedFields":[],
             "fields":{"amount":"100.00","currency":"USD"},"data":{"amount":100.00,"currency":"USD"}}
            """;
    private static final String TOTALS = """
            {"items":[{"kind":"collection","status":"APPROVED","field":"amount","currency":"USD",
                       "sum":"100.00","reversed":"60.00","net":"40.00"},
                      {"kind":"collection","status":"REFUNDED","field":"amount","currency":"USD",
                       "sum":"60.00","reversed":null,"net":null}]}
            """;
    private static final List<String> ALL = List.of(APPROVED, refund("RF1", 2, "30.00"), refund("RF2", 3, "60.00"));

    AuditOfMoneyTest() {
        SandboxOrder paid = SandboxOrder.of(Subject.COLLECTION, "P1", Map.of("amount", "100.00", "currency", "USD"))
                .withFaults();
        ledger.stories.put(
                "P1", new Story(List.of(paid, refunded("RF1"), refunded("RF2")), Registered.BEFORE_ITS_PUSH));
    }

    @Test
    void refundsMayComeInAnySequenceButAfterTheirPayment() {
        assertThat(brokenByAll(ALL)).isEmpty();
        assertThat(brokenByAll(List.of(APPROVED, refund("RF2", 2, "30.00"), refund("RF1", 3, "60.00"))))
                .isEmpty();
        assertThat(brokenByAll(
                        List.of(refund("RF1", 1, "30.00"), APPROVED.replace(":1,", ":2,"), refund("RF2", 3, "60.00"))))
                .containsExactly(IN_SEQUENCE);
    }

    @Test
    void aRefundIsNotMadeUpForByAnotherOfTheSameAmount() {
        assertThat(brokenByAll(ALL.subList(0, 2))).containsExactly(NOTHING_LOST);
        assertThat(brokenByAll(List.of(APPROVED, refund("RF1", 2, "30.00"), refund("RF1", 3, "60.00"))))
                .containsExactly(NOTHING_LOST, ONE_EFFECT, IN_SEQUENCE);
    }

    @Test
    void aForgedRefundIsFalse() {
        assertThat(broken(List.of(APPROVED, ALL.get(1), ALL.get(2), refund("RF0", 4, "90.00")), ALL))
                .containsExactly(NOTHING_FALSE);
    }

    @Test
    void aReversedTotalThatLeavesOutAnEarlierRefundIsCaught() {
        assertThat(brokenByAll(List.of(APPROVED, ALL.get(1), refund("RF2", 3, "30.00"))))
                .containsExactly(TOTALS_AGREE);
    }

    @Test
    void aTotalThatIsWrongMissingOrExtraIsCaught() {
        ledger.totals = Optional.of(Json.EXACT.readTree(TOTALS));
        assertThat(brokenByAll(ALL)).isEmpty();

        for (String wrong : List.of(
                TOTALS.replace("40.00", "40.01"),
                TOTALS.replace("\"reversed\":\"60.00\"", "\"reversed\":null"),
                TOTALS.replace("\"net\":null", "\"net\":\"60.00\""),
                "{}")) {
            ledger.totals = Optional.of(Json.EXACT.readTree(wrong));
            assertThat(brokenByAll(ALL)).as(wrong).containsExactly(TOTALS_AGREE);
        }
    }

    @Test
    void withConfirmQueryASuccessMustComeFromAnAnswer() {
        assertThat(brokenByAll(List.of(APPROVED.replace("QUERY", "PUSH"), ALL.get(1), ALL.get(2))))
                .containsExactly(CHECKS_AS_CLAIMED);
    }

    @Test
    void aToleratedAmountMustBeTheTrueOneAndComeFromAnAnswer() {
        SandboxOrder settled = SandboxOrder.of(Subject.EXCHANGE, "P1", Map.of("buy_amount", "9.99"))
                .withFaults();
        ledger.stories.put(
                "P1", new Story(List.of(settled), Registered.BEFORE_ITS_PUSH).orderedAs(Map.of("buy_amount", "10.00")));
        String answer = """
                {"receivedAt":"2026-01-16T00:00:00Z","source":"QUERY",
                 "appId":"test-app","eventId":"e1","kind":"exchange","orderNo":"P1","status":"SUCCESS","sequence":1,"released":false,
                 "expected":{"buy_amount":"10.00"},"matchedFields":["buy_amount"],"uncheckedFields":[],
                 "fields":{"buy_amount":"9.99"},"data":{"buy_amount":9.99}}
                """;

        assertThat(brokenBy(answer)).isEmpty();
        assertThat(brokenBy(answer.replace("QUERY", "PUSH"))).containsExactly(CHECKS_AS_CLAIMED);
        assertThat(brokenBy(answer.replace("9.99", "10.00"))).contains(NOTHING_FALSE);
    }

    private Set<Condition> brokenByAll(List<String> messages) {
        return broken(messages, messages);
    }

    private static SandboxOrder refunded(String id) {
        return new SandboxOrder(
                Subject.COLLECTION,
                "P1",
                "REFUNDED",
                Map.of("amount", "30.00", "currency", "USD", "reversal_id", id),
                Set.of());
    }

    private static String refund(String id, int sequence, String total) {
        return """
                {"receivedAt":"2026-01-16T00:00:00Z","source":"PUSH","reversalId":"%1$s","reversedTotal":"%3$s",
                 "appId":"test-app","eventId":"%1$s","kind":"collection","orderNo":"P1","status":"REFUNDED","sequence":%2$d,
                 "released":false,"expected":{"amount":"100.00","currency":"USD"},"matchedFields":["currency"],"uncheckedFields":[],
                 "fields":{"amount":"30.00","currency":"USD"},"data":{"amount":30.00,"currency":"USD","reversal_id":"%1$s"}}
                """.formatted(id, sequence, total);
    }
}
