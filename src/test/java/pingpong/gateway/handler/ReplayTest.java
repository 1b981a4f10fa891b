package pingpong.gateway.handler;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.handler.DeliverySql.inFlight;
import static pingpong.gateway.testing.Api.WHY;
import static pingpong.gateway.testing.Api.each;
import static pingpong.gateway.testing.Gateway.await;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Gateway;
import tools.jackson.databind.JsonNode;

/** Replays and backfills: the order of results, the history and the audit trail. */
class ReplayTest extends HandlerScenario {
    private static final String REPLAY = "/api/deliveries/replay";
    private static final String BACKFILL = "/api/handlers/customers/backfill";
    private static final String CHOSEN = "{\"reason\": \"r\", \"outOfOrder\": true}";

    private Instant began;

    @BeforeEach
    void noteTheTime() {
        began = gateway.clock().instant();
    }

    @Test
    void anOlderResultIsReplayedAfterANewerOneOnlyByChoice() {
        dismissFirst();
        deliver(2, "crm");

        admin.post(delivery(0) + "/replay", WHY).isProblem(409, "newer result 2 (DONE)");
        admin.post(delivery(0) + "/replay", WHY).isProblem(409, "\"outOfOrder\": true");
        admin.post(delivery(0) + "/replay", CHOSEN).is(200);

        gateway.awaitDeliveries(orderNo, "crm DELIVERED", "crm DELIVERED");
        assertThat(sequencesAt("crm")).containsExactly(1, 2, 1);
        assertThat(each(admin.read("/api/audit?orderNo=" + orderNo).path("items"), "subject"))
                .anyMatch(subject -> subject.contains("out of order"));
    }

    @Test
    void aNewerResultThatIsBeingSentCountsToo() {
        dismissFirst();
        Semaphore attempt = inFlight("crm", 2, null);

        Api.Answer answer = admin.post(delivery(0) + "/replay", WHY);

        attempt.release();
        answer.isProblem(409, "newer result 2");
    }

    @Test
    void aNewerResultThatWasDeliveredBeforeItsReplayDiedCountsToo() {
        dismissFirst();
        deliver(2, "crm");
        recorder.fail("crm", orderNo, new PermanentFailure("seen before"));
        admin.post(delivery(1) + "/replay", WHY).is(200);
        gateway.awaitDeliveries(orderNo, "crm DISMISSED", "crm DEAD");

        admin.post(delivery(0) + "/replay", WHY).isProblem(409, "newer result 2");
    }

    @Test
    void aNewerResultThatTheHandlerNeverGotIsNoObstacle() {
        dismissFirst();
        recorder.fail("crm", orderNo, new PermanentFailure("no such customer"));
        gateway.push(job(orderNo, 2, "crm"));
        gateway.awaitDeliveries(orderNo, "crm DISMISSED", "crm DEAD");
        recorder.fix("crm", orderNo);

        admin.post(delivery(0) + "/replay", WHY).is(200);

        gateway.awaitDeliveries(orderNo, "crm DELIVERED", "crm DEAD");
    }

    /** The statement stands for a replay that commits just after the newer result was claimed. */
    @Test
    void aReplayThatANewerResultOvertakesIsDeadAndNotSent() {
        dismissFirst();
        deliver(2, "crm");

        gateway.sql()
                .sql("UPDATE gateway.delivery SET state = 'PENDING' WHERE id = ?")
                .param(gateway.views().deliveryId(orderNo, 0))
                .update();

        gateway.awaitDeliveries(orderNo, "crm DEAD", "crm DELIVERED");
        assertThat(admin.read(delivery(0)).path("lastError").asString()).contains("newer result");
        assertThat(sequencesAt("crm")).containsExactly(1, 2);
    }

    @Test
    void aBulkReplayLeavesOutAndCountsWhatWouldFollowANewerResult() {
        dismissFirst();
        deliver(2, "crm");
        String dismissed = "\"handler\": \"crm\", \"state\": \"DISMISSED\"";

        assertThat(bulk(REPLAY, dismissed + ", \"dryRun\": true")).isEqualTo("0, out of order 1");
        assertThat(bulk(REPLAY, dismissed)).isEqualTo("0, out of order 1");
        gateway.awaitDeliveries(orderNo, "crm DISMISSED", "crm DELIVERED");
        assertThat(bulk(REPLAY, dismissed + ", \"outOfOrder\": true")).isEqualTo("1, out of order 1");

        gateway.awaitDeliveries(orderNo, "crm DELIVERED", "crm DELIVERED");
    }

    @Test
    void aBulkReplayMayRepeatAnOlderResultIfTheNewerOneFollowsItAgain() {
        deliver(1, "crm");
        Instant between = gateway.clock().instant();
        deliver(2, "crm");
        String delivered = "\"handler\": \"crm\", \"state\": \"DELIVERED\"";

        assertThat(bulk(REPLAY, delivered + ", \"to\": \"" + between + "\"")).isEqualTo("0, out of order 1");
        assertThat(bulk(REPLAY, delivered)).isEqualTo("2, out of order 0");

        gateway.awaitDeliveries(orderNo, "crm DELIVERED", "crm DELIVERED");
        assertThat(sequencesAt("crm")).containsExactly(1, 2, 1, 2);
        assertThat(pastEndings()).containsExactly("DELIVERED", "DELIVERED");
    }

    @Test
    void aBackfillLeavesOutAndCountsWhatWouldFollowANewerResult() {
        deliver(1, "crm");
        deliver(2, "customers");
        deliver(3, "crm");

        assertThat(bulk(BACKFILL, "\"dryRun\": true")).isEqualTo("1, out of order 1");
        assertThat(bulk(BACKFILL, "\"kind\": \"job\"")).isEqualTo("1, out of order 1");
        recorder.await("customers", orderNo, 2);
        assertThat(bulk(BACKFILL, "\"outOfOrder\": true")).isEqualTo("1, out of order 1");

        recorder.await("customers", orderNo, 3);
        assertThat(sequencesAt("customers")).containsExactly(2, 3, 1);
    }

    @Test
    void aReplayKeepsTheEarlierEndingInTheHistoryAndOnTheChart() {
        dismissFirst();
        admin.post(delivery(0) + "/replay", WHY).is(200);
        gateway.awaitDeliveries(orderNo, "crm DELIVERED");
        long before = deliveredOnChart();

        admin.post(delivery(0) + "/replay", WHY).is(200);

        gateway.awaitDeliveries(orderNo, "crm DELIVERED");
        assertThat(deliveredOnChart()).isGreaterThan(before);
        assertThat(pastEndings()).containsExactly("DISMISSED", "DELIVERED");
    }

    @ParameterizedTest
    @ValueSource(strings = {REPLAY, BACKFILL})
    void aBulkActionThatFailsToCommitLeavesNoAuditEntry(String path) {
        deliver(1, "crm");
        long order = gateway.views().order(orderNo).id();
        gateway.sql().sql("""
                CREATE OR REPLACE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''refused''; END';
                CREATE CONSTRAINT TRIGGER refuse AFTER INSERT OR UPDATE ON gateway.delivery INITIALLY DEFERRED
                FOR EACH ROW WHEN (new.order_id = %d) EXECUTE FUNCTION refuse()
                """.formatted(order)).update();
        try {
            String state = path.equals(REPLAY) ? "\"state\": \"DELIVERED\", " : "";
            String body = "{%s\"from\": \"%s\", \"reason\": \"%s\"}".formatted(state, began, orderNo);
            assertThat(admin.post(path, body).status()).isGreaterThanOrEqualTo(500);
            assertThat(each(admin.read("/api/audit").path("items"), "reason")).doesNotContain(orderNo);
            gateway.sql().sql("DROP TRIGGER refuse ON gateway.delivery").update();

            admin.post(path, body).is(200);

            assertThat(each(admin.read("/api/audit").path("items"), "reason")).containsOnlyOnce(orderNo);
        } finally {
            gateway.sql().sql("DROP FUNCTION refuse CASCADE").update();
        }
    }

    private void dismissFirst() {
        recorder.fail("crm", orderNo, new PermanentFailure("no such customer"));
        gateway.push(job(orderNo, 1, "crm"));
        gateway.awaitDeliveries(orderNo, "crm DEAD");
        recorder.fix("crm", orderNo);
        admin.post(delivery(0) + "/dismiss", WHY).is(200);
    }

    private void deliver(int round, String handler) {
        gateway.push(job(orderNo, round, handler));
        await().until(() -> gateway.views().deliveries(orderNo).stream()
                .anyMatch(delivery ->
                        delivery.sequence() == round && delivery.state().equals("DELIVERED")));
    }

    private String bulk(String path, String members) {
        JsonNode answer = admin.post(path, "{\"from\": \"%s\", \"reason\": \"r\", %s}".formatted(began, members))
                .is(200);
        return answer.path("count") + ", out of order " + answer.path("outOfOrder");
    }

    private long deliveredOnChart() {
        // The chart is cached for a while.
        gateway.clock().advance(Duration.ofMinutes(1));
        return admin.read("/api/activity?range=week")
                .path("points")
                .valueStream()
                .mapToLong(point -> point.path("delivered").asLong())
                .sum();
    }

    @Test
    void aResultThatWasParkedBehindADeadOneFollowsItsReplay() {
        recorder.fail("crm", orderNo, new PermanentFailure("No"));
        gateway.push(job(orderNo, 1, "crm"), job(orderNo, 2, "crm"));
        gateway.awaitDeliveries(orderNo, "crm DEAD", "crm PENDING");
        Gateway.await()
                .until(() ->
                        gateway.ofDeliveries(orderNo, "parked", Boolean.class).equals(List.of(false, true)));

        recorder.fix("crm", orderNo);
        admin.post(delivery(0) + "/replay", WHY).is(200);

        gateway.awaitDeliveries(orderNo, "crm DELIVERED", "crm DELIVERED");
        assertThat(sequencesAt("crm")).containsExactly(1, 1, 2);
    }
}
