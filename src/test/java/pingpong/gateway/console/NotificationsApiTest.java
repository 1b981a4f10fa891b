package pingpong.gateway.console;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Api.WHY;
import static pingpong.gateway.testing.Api.orderPath;

import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pingpong.gateway.console.view.NotificationView;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Push;
import tools.jackson.databind.JsonNode;

class NotificationsApiTest extends ApiCalls {
    @Test
    void aHoldShowsExpectedBesideReceivedAndIsDeliveredOnceReleased() {
        String held = mismatch(orderNo);
        JsonNode listed = reader.read("/api/notifications?outcome=held&reason=MISMATCH&orderNo=" + orderNo);
        assertThat(listed.at("/items/0/eventType").stringValue()).isEqualTo("TEST_EXCHANGE");
        assertThat(reader.read(held).path("differences").toString())
                .isEqualTo("[{\"field\":\"sell_amount\",\"expected\":\"599.80\",\"received\":\"599.79\"}]");

        admin.post(held + "/release", "{}").isProblem(422, "Say why");
        admin.post(held + "/release", "{\"reason\": \"Confirmed by telephone\"}")
                .is(202);

        assertThat(recorder.await("payments", orderNo, 1)
                        .get(0)
                        .json()
                        .path("released")
                        .asBoolean())
                .isTrue();
        JsonNode action = reader.read("/api/audit?orderNo=" + orderNo).at("/items/0");
        assertThat(Stream.of("actor", "action", "reason")
                        .map(name -> action.path(name).stringValue()))
                .containsExactly("admin", "release", "Confirmed by telephone");
        admin.post(held + "/release", WHY).isProblem(409, "not held");
    }

    @Test
    void aRetryTakesADismissalBack() {
        String held = mismatch(orderNo);
        assertThat(admin.post(held + "/dismiss", WHY).is(200).path("outcome").stringValue())
                .isEqualTo("DISMISSED");
        admin.post(held + "/retry", WHY).is(202);
        gateway.awaitEmptyInbox();
        assertThat(gateway.outcomes(orderNo)).containsExactly("HELD MISMATCH");
    }

    @Test
    void anUnknownEventCannotBeReleasedAndComesWithACatalogueEntry() {
        String type = "TEST_" + orderNo;
        gateway.push(Push.of(type, "{\"order_id\":1234567890123456789,\"status\":\"DONE\",\"amount\":0.10}"));
        String held = "/api/notifications/"
                + awaitAnswer(
                                "/api/notifications?eventType=" + type,
                                page -> !page.path("items").isEmpty())
                        .at("/items/0/id")
                        .stringValue();

        JsonNode story = reader.read(held);
        assertThat(story.path("content").stringValue()).contains("1234567890123456789", "0.10");
        assertThat(story.path("suggestion").stringValue()).contains(type);
        admin.post(held + "/release", WHY).isProblem(409, "cannot be released");
        admin.post(held + "/dismiss", WHY).is(200);
    }

    @Test
    void aBulkReleaseTakesOnlyWhatItsDryRunCounted() {
        Instant from = gateway.clock().instant();
        mismatch(orderNo + "a");
        mismatch(orderNo + "b");
        String choice = "{\"heldAs\": \"MISMATCH\", \"from\": \"" + from + "\", ";
        JsonNode dryRun = admin.post("/api/notifications/release", choice + "\"dryRun\": true}")
                .is(200);
        assertThat(dryRun.path("count").asInt()).isEqualTo(2);
        assertThat(gateway.views().notifications(orderNo + "a"))
                .extracting(NotificationView::waived)
                .containsExactly(List.of());
        mismatch(orderNo + "c");

        JsonNode done = admin.post(
                        "/api/notifications/release",
                        choice + "\"to\": " + dryRun.path("asOf") + ", \"reason\": \"r\"}")
                .is(200);

        assertThat(done.path("count").asInt()).isEqualTo(2);
        gateway.awaitDeliveries(orderNo + "a", "payments DELIVERED");
        gateway.awaitDeliveries(orderNo + "b", "payments DELIVERED");
        assertThat(gateway.outcomes(orderNo + "c")).containsExactly("HELD MISMATCH");
        for (String verb : List.of("retry", "dismiss")) {
            assertThat(admin.post("/api/notifications/" + verb, choice + "\"reason\": \"r\"}")
                            .is(200)
                            .path("count")
                            .asInt())
                    .isOne();
            gateway.awaitEmptyInbox();
        }
        assertThat(gateway.outcomes(orderNo + "c")).containsExactly("DISMISSED MISMATCH");
    }

    @Test
    void aVagueOrMisspeltBulkActionIsRefused() {
        admin.post("/api/notifications/release", WHY).isProblem(422, "heldAs");
        admin.post("/api/notifications/dismiss", "{\"heldAs\": \"MISMATCH\", \"dry_run\": true, \"reason\": \"r\"}")
                .isProblem(400, "'dry_run' is not known");
        admin.post("/api/notifications/dismiss?dryRun=true", "{\"heldAs\": \"MISMATCH\", \"reason\": \"r\"}")
                .isProblem(400, "in the body");
    }

    @Test
    void theEvidenceIsTheExactBytesUntilTheOrderIsErased() {
        Push push = Push.account(orderNo, "SUCCESS");
        gateway.push(push);
        gateway.awaitDeliveries(orderNo, "accounts DELIVERED", "crm DELIVERED");
        String evidence = "/api/notifications/" + gateway.views().notificationId(orderNo, 0) + "/evidence";

        JsonNode kept = reader.read(evidence);
        assertThat(Base64.getDecoder().decode(kept.path("bodyBase64").stringValue()))
                .isEqualTo(push.body);
        assertThat(kept.path("signedHeaders").propertyNames())
                .containsExactly("(request-target)", "host", "date", "digest");
        assertThat(kept.toString()).doesNotContain(Push.SECRET);

        assertThat(admin.post(orderPath("va-application", orderNo) + "/erase", WHY)
                        .is(200)
                        .path("erased")
                        .asInt())
                .isOne();
        reader.get(evidence).isProblem(404, "purged or erased");
        assertThat(reader.read(orderPath("va-application", orderNo))
                        .path("status")
                        .stringValue())
                .isEqualTo("SUCCESS");
        gateway.push(push);
        gateway.awaitOutcomes(orderNo, "ROUTED", "DUPLICATE");
    }

    @Test
    void anOrderWithAHoldIsNotErased() {
        String held = mismatch(orderNo);
        admin.post(order + "/erase", WHY).isProblem(409, "nothing was erased");
        admin.post(order + "-none/erase", WHY).isProblem(404, "no such order");
        reader.get(held + "/evidence").is(200);
    }

    @Test
    void anUnknownEventAboutARegisteredOrderIsFoundByThatOrderAndSuggestsItsKind() {
        String refund = Api.orderPath("refund", orderNo);
        orderService
                .put(refund, "{\"fields\": {\"client_id\": \"c1\", \"currency\": \"USD\", \"amount\": 5}}")
                .is(201);

        gateway.push(Push.of("NEW_" + orderNo, "{\"partner_order_id\":\"" + orderNo + "\",\"status\":\"SUCCESS\"}"));

        JsonNode found = awaitAnswer(
                "/api/notifications?orderNo=" + orderNo,
                page -> !page.path("items").isEmpty());
        String held = "/api/notifications/" + found.at("/items/0/id").asString();
        assertThat(reader.read(refund).at("/notifications/0/id")).isEqualTo(found.at("/items/0/id"));
        assertThat(reader.read("/api/orders?q=" + orderNo).at("/items/0/held").asInt())
                .isOne();
        assertThat(reader.read(held).path("suggestion").asString())
                .contains("    refund:\n      event-types: [\"NEW_" + orderNo + "\"]");
        admin.post(held + "/dismiss", Api.WHY).is(200);
    }
}
