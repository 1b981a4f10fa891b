package pingpong.gateway.handler;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Api.WHY;
import static pingpong.gateway.testing.Api.each;
import static pingpong.gateway.testing.Gateway.await;

import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import pingpong.gateway.testing.Gateway;

/** What an operator does to a delivery while an attempt at it is in progress. */
class AttemptInFlightTest extends HandlerScenario {
    @Test
    void aDismissedDeliveryThatTheDestinationAcceptsIsDelivered() {
        Semaphore attempt = inFlight("crm", 1, null);
        admin.post(delivery(0) + "/dismiss", WHY).is(200);

        attempt.release();

        gateway.awaitDeliveries(orderNo, "crm DELIVERED");
        assertThat(pastEndings()).containsExactly("DISMISSED");
    }

    @Test
    void aDismissedDeliveryWhoseAttemptFailsStaysDismissedAndShowsTheFailure() {
        Semaphore attempt = inFlight("crm", 1, new IllegalStateException("broken"));
        String dismissedAt = admin.post(delivery(0) + "/dismiss", WHY)
                .is(200)
                .path("finishedAt")
                .asString();

        attempt.release();

        awaitFailure("broken");
        gateway.awaitDeliveries(orderNo, "crm DISMISSED");
        assertThat(admin.read(delivery(0)).path("finishedAt").asString()).isEqualTo(dismissedAt);
    }

    @Test
    void dismissingATransactedAttemptRollsItBackAndSaysSo() {
        DATABASE.sql()
                .sql("CREATE TABLE IF NOT EXISTS ledger (order_no text, event_id text)")
                .update();
        recorder.arrange("ledger", orderNo, exchange -> admin.post(delivery(0) + "/dismiss", WHY));

        gateway.push(job(orderNo, 1, "ledger"));

        recorder.await("ledger", orderNo, 1);
        awaitFailure("rolled back");
        gateway.awaitDeliveries(orderNo, "ledger DISMISSED");
        assertThat(DATABASE.sql()
                        .sql("SELECT event_id FROM ledger WHERE order_no = ?")
                        .param(orderNo)
                        .query(String.class)
                        .list())
                .isEmpty();
    }

    @Test
    void theOrdersNextDeliveryWaitsForADismissedAttemptToEnd() {
        Semaphore attempt = inFlight("crm", 1, null);
        admin.post(delivery(0) + "/dismiss", WHY).is(200);
        gateway.push(job(orderNo, 2, "crm"));
        await().until(() -> gateway.views().deliveries(orderNo).size() == 2);

        letAnotherOrderPass();

        assertThat(sequencesAt("crm")).containsExactly(1);
        attempt.release();
        gateway.awaitDeliveries(orderNo, "crm DELIVERED", "crm DELIVERED");
    }

    @Test
    void aReplayAfterADismissalStartsNoSecondAttemptBesideTheFirst() {
        Semaphore attempt = inFlight("crm", 1, null);
        admin.post(delivery(0) + "/dismiss", WHY).is(200);
        admin.post(delivery(0) + "/replay", WHY).is(200);

        letAnotherOrderPass();
        attempt.release();

        gateway.awaitDeliveries(orderNo, "crm DELIVERED");
        assertThat(sequencesAt("crm")).containsExactly(1);
    }

    @Test
    void aReplayDuringAnAttemptThatFailsGetsAnAttemptOfItsOwn() {
        Semaphore attempt = inFlight("crm", 1, new PermanentFailure("no such customer"));
        admin.post(delivery(0) + "/replay", WHY).is(200);

        attempt.release();

        gateway.awaitDeliveries(orderNo, "crm DELIVERED");
        awaitFailure("no such customer");
    }

    private void awaitFailure(String text) {
        await().untilAsserted(() -> assertThat(each(admin.read(delivery(0)).path("failedAttempts"), "error"))
                .singleElement()
                .asString()
                .contains(text));
    }

    /** The queue is taken oldest first, so whatever could have gone before this order has gone. */
    private void letAnotherOrderPass() {
        String other = Gateway.orderNo();
        gateway.push(job(other, 1, "crm"));
        gateway.awaitDeliveries(other, "crm DELIVERED");
    }
}
