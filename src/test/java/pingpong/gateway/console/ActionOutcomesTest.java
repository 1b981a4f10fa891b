package pingpong.gateway.console;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Api.WHY;
import static pingpong.gateway.testing.Api.each;
import static pingpong.gateway.testing.Api.orderPath;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pingpong.gateway.handler.PermanentFailure;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;
import tools.jackson.databind.JsonNode;

/** An action takes what was counted, and says what stands in its way and what came of it. */
class ActionOutcomesTest extends TransferCalls {
    private String period;

    @BeforeEach
    void beginAPeriodOfItsOwn() {
        period = "\"from\": \"" + gateway.clock().instant() + "\", \"reason\": \"The ERP is back\"";
    }

    private JsonNode bulk(String path, String members) {
        return admin.post("/api" + path, "{" + period + ", " + members + "}").is(200);
    }

    private String dead(String number) {
        recorder.fail("crm", number, new PermanentFailure("No such customer"));
        gateway.push(job(number, "crm"));
        gateway.awaitDeliveries(number, "crm DEAD");
        return delivery(number, 0);
    }

    private String delivery(String number, int index) {
        return "/api/deliveries/" + gateway.views().deliveryId(number, index);
    }

    private static Push round(String number, int round) {
        return Push.of(
                "TEST_JOB",
                "{\"id\":\"%s\",\"status\":\"DONE\",\"round\":%s,\"to\":\"handler:crm\"}".formatted(number, round));
    }

    private JsonNode awaitEnd(JsonNode action) {
        return awaitAnswer(
                        action.path("progress").stringValue(),
                        now -> now.path("pending").asInt() == 0)
                .path("outcomes");
    }

    @ParameterizedTest
    @ValueSource(strings = {"asOf", "to"})
    void aBulkReplayTakesWhatWasCountedAndSaysWhichDiedAgain(String naming) {
        dead(orderNo + "-fixed");
        dead(orderNo + "-broken");
        JsonNode counted = bulk("/deliveries/replay", "\"dryRun\": true");
        dead(orderNo + "-later");
        recorder.fix("crm", orderNo + "-fixed");
        recorder.fix("crm", orderNo + "-later");

        JsonNode done = bulk("/deliveries/replay", "\"" + naming + "\": " + counted.path("asOf"));

        assertThat(done.path("count").asInt()).isEqualTo(2);
        JsonNode outcomes = awaitEnd(done);
        assertThat(each(outcomes, "state")).containsExactly("DEAD", "DELIVERED");
        assertThat(outcomes.findValuesAsString("count")).containsExactly("1", "1");
        assertThat(each(
                        reader.read("/api/deliveries?state=DEAD&bulk="
                                        + done.path("bulk").stringValue())
                                .path("items"),
                        "orderNo"))
                .containsExactly(orderNo + "-broken");
        assertThat(recorder.calls("crm", orderNo + "-later")).hasSize(1);
        assertThat(reader.read(orderPath("job", orderNo + "-fixed"))
                        .path("timeline")
                        .toString())
                .contains("admin: replay 2 DEAD", "The ERP is back");
        assertThat(reader.read("/api/audit?action=replay&orderNo=" + orderNo + "-fixed")
                        .path("items"))
                .hasSize(1);
        assertThat(reader.read("/api/audit?action=release&orderNo=" + orderNo + "-fixed")
                        .path("items"))
                .isEmpty();
        assertThat(reader.read("/api/audit?orderNo=" + orderNo + "-later").path("items"))
                .isEmpty();
        admin.post("/api/deliveries/replay", "{" + period + ", \"asOf\": " + counted.path("asOf") + "}")
                .isProblem(409, "carried out");
    }

    @Test
    void aBackfillTakesWhatWasCounted() {
        gateway.push(job(orderNo, "crm"));
        gateway.awaitDeliveries(orderNo, "crm DELIVERED");
        JsonNode counted = bulk("/handlers/customers/backfill", "\"kind\": \"job\", \"dryRun\": true");
        gateway.push(job(orderNo + "-later", "crm"));
        gateway.awaitDeliveries(orderNo + "-later", "crm DELIVERED");

        JsonNode done = bulk("/handlers/customers/backfill", "\"kind\": \"job\", \"asOf\": " + counted.path("asOf"));

        assertThat(done.path("count").asInt()).isOne();
        assertThat(each(awaitEnd(done), "state")).containsExactly("DELIVERED");
        gateway.awaitDeliveries(orderNo, "crm DELIVERED", "customers DELIVERED");
        gateway.awaitDeliveries(orderNo + "-later", "crm DELIVERED");
    }

    @Test
    void aBulkReleaseSaysWhichAreHeldAgain() throws Exception {
        String other = Gateway.orderNo();
        push(orderNo, "SUCCESS", "100.00");
        push(other, "SUCCESS", "100.00");
        assertOutcomes(other, "HELD UNREGISTERED");
        List<JsonNode> done = new ArrayList<>();
        whileJudgingIsPaused(() -> {
            done.add(bulk("/notifications/release", "\"heldAs\": \"UNREGISTERED\""));
            register(orderNo, "1000.00");
            assertThat(reader.read(done.get(0).path("progress").stringValue()).toString())
                    .isEqualTo("{\"pending\":2,\"outcomes\":[]}");
        });

        assertThat(awaitEnd(done.get(0)).toString())
                .isEqualTo(
                        "[{\"outcome\":\"HELD\",\"reason\":\"MISMATCH\",\"count\":1},{\"outcome\":\"ROUTED\",\"reason\":null,\"count\":1}]");
        assertThat(each(
                        reader.read("/api/notifications?outcome=HELD&bulk="
                                        + done.get(0).path("bulk").stringValue())
                                .path("items"),
                        "orderNo"))
                .containsExactly(orderNo);
    }

    @Test
    void aBulkReleaseNamesThoseThatCannotBeReleased() {
        register(orderNo, "100");
        push(orderNo, "SUCCESS", "100");
        assertOutcomes(orderNo, "ROUTED");
        push(orderNo, "SUCCESS", "900");
        gateway.awaitEmptyInbox();
        JsonNode reason = reader.read(notification(orderNo, 1)).path("reason");

        JsonNode counted = bulk("/notifications/release", "\"dryRun\": true, \"heldAs\": " + reason);

        assertThat(counted.path("count").asInt()).isZero();
        assertThat(each(counted.path("leftOut"), "cause")).containsExactly("NOT_RELEASABLE");
    }

    @Test
    void aDeliverySaysWhatBlocksItAndAReplayWhatItWouldFollow() {
        String first = dead(orderNo);
        recorder.fix("crm", orderNo);
        gateway.push(round(orderNo, 2));
        gateway.awaitDeliveries(orderNo, "crm DEAD", "crm PENDING");
        String second = delivery(orderNo, 1);
        assertThat(reader.read(second).path("blockedBy").stringValue()).contains("earlier result 1 is dead");
        assertThat(reader.read(second + "/replay").path("blockedBy").stringValue())
                .contains("earlier result 1 is dead");

        admin.post(first + "/dismiss", WHY).is(200);
        gateway.awaitDeliveries(orderNo, "crm DISMISSED", "crm DELIVERED");
        assertThat(reader.read(orderPath("job", orderNo)).path("dismissed").asInt())
                .isOne();
        admin.post("/api/handlers/crm/pause", WHY).is(200);
        try {
            JsonNode preview = reader.read(first + "/replay");
            assertThat(preview.path("newerResult").stringValue()).isEqualTo("2 (DONE)");
            assertThat(preview.path("blockedBy").stringValue()).isEqualTo("The handler is paused");
        } finally {
            admin.post("/api/handlers/crm/resume", WHY).is(200);
        }

        admin.post(orderPath("job", orderNo) + "/erase", WHY).is(200);
        assertThat(reader.read(second + "/replay").path("refusal").stringValue())
                .contains("purged");
    }

    @Test
    void aHandlerWithNoRouteIsRetiredWithWhatWaitsForIt() {
        gateway.push(job(orderNo, "crm"));
        gateway.awaitDeliveries(orderNo, "crm DELIVERED");
        gateway.sql()
                .sql("INSERT INTO gateway.handler (name) VALUES ('removed')")
                .update();
        bulk("/handlers/removed/backfill", "\"kind\": \"job\"");

        admin.post("/api/handlers/crm/retire", WHY).isProblem(409, "Remove that route first");
        assertThat(reader.read("/api/handlers/removed/retire")
                        .path("unfinished")
                        .asInt())
                .isOne();
        admin.post("/api/handlers/removed/retire", WHY).isProblem(409, "you agreed to dismiss 0");
        gateway.awaitDeliveries(orderNo, "crm DELIVERED", "removed PENDING");
        admin.post("/api/handlers/removed/retire", "{\"dismiss\": 1, \"reason\": \"Replaced\"}")
                .is(200);

        gateway.awaitDeliveries(orderNo, "crm DELIVERED", "removed DISMISSED");
        awaitAnswer("/api/handlers", all -> !each(all.path("items"), "name").contains("removed"));
        assertThat(reader.read(orderPath("job", orderNo)).path("timeline").toString())
                .contains("admin: retire handler removed", "Replaced");
    }

    @Test
    void aTotalCountsTheWholeListOnEveryPage() {
        Stream.of("1", "2", "3", "4").forEach(amount -> push(orderNo, "SUCCESS", amount));
        gateway.awaitEmptyInbox();
        String list = "/api/notifications?total=true&limit=3&orderNo=" + orderNo;

        JsonNode last =
                reader.read(list + "&cursor=" + reader.read(list).path("next").stringValue());

        assertThat(last.path("items")).hasSize(1);
        assertThat(last.path("total").toString()).isEqualTo("{\"count\":4,\"exact\":true}");
        assertThat(reader.read("/api/orders?total=true&q=" + orderNo)
                        .at("/total/count")
                        .asInt())
                .isOne();
    }

    @Test
    void theGatewaysOwnWordsAreInChineseWhenAskedAndAPersonsAreKept() {
        register(orderNo, "100");
        admin.post(
                        transfer + "/amend",
                        amendment("150").replaceFirst("\"reason\": ?\"[^\"]*\"", "\"reason\": \"Registered\""))
                .is(200);
        push(orderNo, "SUCCESS", "900");
        assertOutcomes(orderNo, "HELD MISMATCH");

        JsonNode order = reader.call("GET", transfer, new byte[0], "Accept-Language", "zh-CN,en;q=0.8")
                .is(200);

        assertThat(order.at("/notifications/0/detail").stringValue())
                .startsWith("通知与订单不符")
                .contains("应为 150，收到 900");
        JsonNode action =
                order.path("timeline").get(each(order.path("timeline"), "type").indexOf("ACTION"));
        assertThat(action.path("summary").stringValue())
                .startsWith("admin: 修改登记 订单")
                .endsWith("amount: 100 → 150");
        assertThat(action.path("detail").stringValue()).isEqualTo("Registered");
        reader.call("GET", transfer + "x", new byte[0], "Accept-Language", "zh").isProblem(404, "没有订单");
        reader.call("GET", transfer + "x", new byte[0], "Accept-Language", "en,zh;q=0.5")
                .isProblem(404, "There is no order");
    }
}
