package pingpong.gateway.console;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Api.WHY;
import static pingpong.gateway.testing.Api.each;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pingpong.gateway.handler.PermanentFailure;
import tools.jackson.databind.JsonNode;

class DeliveriesApiTest extends ApiCalls {
    private String dead(String number) {
        recorder.fail("crm", number, new PermanentFailure("No such customer"));
        gateway.push(job(number, "crm"));
        gateway.awaitDeliveries(number, "crm DEAD");
        recorder.fix("crm", number);
        return "/api/deliveries/" + gateway.views().deliveryId(number, 0);
    }

    @Test
    void aDeadDeliveryShowsItsErrorAndIsReplayedUnderTheSameEventId() {
        String delivery = dead(orderNo);
        JsonNode listed = reader.read("/api/deliveries?state=DEAD&handler=crm&orderNo=" + orderNo)
                .at("/items/0");
        assertThat(listed.path("lastError").stringValue()).contains("No such customer");
        assertThat(reader.read(delivery).path("failedAttempts")).hasSize(1);

        admin.post(delivery + "/replay", WHY).is(200);

        gateway.awaitDeliveries(orderNo, "crm DELIVERED");
        assertThat(recorder.calls("crm", orderNo))
                .hasSize(2)
                .allMatch(call -> call.eventId().equals(listed.path("eventId").stringValue()));
        admin.post(delivery + "/dismiss", WHY).isProblem(409, "only a pending or dead one");
    }

    @Test
    void aDeadDeliveryCanBeGivenUp() {
        assertThat(admin.post(dead(orderNo) + "/dismiss", WHY)
                        .is(200)
                        .path("state")
                        .stringValue())
                .isEqualTo("DISMISSED");
    }

    @Test
    void manyAreCountedThenReplayedWithProgress() {
        dead(orderNo + "-earlier");
        String choice = "{\"handler\": \"crm\", \"state\": \"DEAD\", \"from\": \""
                + gateway.clock().instant() + "\", ";
        dead(orderNo + "a");
        dead(orderNo + "b");
        assertThat(admin.post("/api/deliveries/replay", choice + "\"dryRun\": true}")
                        .is(200)
                        .path("count")
                        .asInt())
                .isEqualTo(2);
        gateway.awaitDeliveries(orderNo + "a", "crm DEAD");

        String progress;
        admin.post("/api/handlers/crm/pause", WHY).is(200);
        try {
            progress = admin.post("/api/deliveries/replay", choice + "\"reason\": \"r\"}")
                    .is(200)
                    .path("progress")
                    .stringValue();
            assertThat(reader.read(progress).path("pending").asInt()).isEqualTo(2);
            JsonNode crm =
                    awaitAnswer("/api/handlers", all -> crm(all).path("pending").asInt() >= 2);
            assertThat(crm(crm).path("paused").asBoolean()).isTrue();
            assertThat(crm(crm).path("oldestPendingAt").isString()).isTrue();
        } finally {
            admin.post("/api/handlers/crm/resume", WHY).is(200);
        }

        awaitAnswer(progress, left -> left.path("pending").asInt() == 0);
        gateway.awaitDeliveries(orderNo + "b", "crm DELIVERED");
        gateway.awaitDeliveries(orderNo + "-earlier", "crm DEAD");
    }

    private static JsonNode crm(JsonNode handlers) {
        return handlers.path("items").get(each(handlers.path("items"), "name").indexOf("crm"));
    }

    @Test
    void aHandlerAddedLaterGetsPastResultsOnce() {
        String choice = "{\"kind\": \"job\", \"reason\": \"r\", \"from\": \""
                + gateway.clock().instant() + "\"}";
        gateway.push(job(orderNo, "crm"));
        gateway.awaitDeliveries(orderNo, "crm DELIVERED");

        assertThat(admin.post("/api/handlers/customers/backfill", choice)
                        .is(200)
                        .path("count")
                        .asInt())
                .isOne();
        assertThat(admin.post("/api/handlers/customers/backfill", choice)
                        .is(200)
                        .path("count")
                        .asInt())
                .isZero();
        gateway.awaitDeliveries(orderNo, "crm DELIVERED", "customers DELIVERED");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /api/handlers/crn/pause          | {"reason": "r"}                     | 404 | no handler named 'crn'
            /api/handlers/crm/backfill       | {"kind": "jbo", "dryRun": true}     | 400 | kind must be one of
            /api/deliveries/replay           | {"handler": "crn", "dryRun": true}  | 404 | no handler named 'crn'
            /api/deliveries/replay           | {"state": "PENDING", "reason": "r"} | 400 | state must be one of
            /api/deliveries/replay           | {"dryRun": "yes", "reason": "r"}    | 400 | dryRun must be one of
            /api/deliveries/replay           | {"handler": ["crm"], "reason": "r"} | 400 | a single value
            /api/deliveries/replay           | {"handler": "crm"}                  | 422 | Say why
            /api/deliveries/999999999/replay | {"reason": "r"}                     | 404 | There is no delivery
            """)
    void aBadActionIsRefusedWithItsCause(String path, String body, int status, String cause) {
        admin.post(path, body).isProblem(status, cause);
    }
}
