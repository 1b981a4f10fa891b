package pingpong.gateway.dispatch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pingpong.gateway.testing.Gateway.await;
import static pingpong.gateway.testing.Push.account;
import static pingpong.gateway.testing.Push.accountMsg;
import static pingpong.gateway.testing.Push.kyc;
import static pingpong.gateway.testing.Push.quoted;

import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.console.view.NotificationView;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.Recorder.Call;
import pingpong.gateway.testing.SharedGateway;

class OutcomesTest extends SharedGateway {
    private static final Attribution OPERATOR = new Attribution("operator", "a test");
    private static final String ENVELOPE = "{\"event_type\":\"OPEN_APPLY_VA_RESULT\",\"msg\":%s,%s}";

    @Test
    void aResultReachesEachOfItsHandlersWithTheDocumentedMessage() {
        gateway.push(account(orderNo, "SUCCESS"));

        Call call = recorder.await("accounts", orderNo, 1).get(0);
        assertThat(call.body().replaceFirst("\\d{4}-[\\d-]+T[\\d:.]+Z", "TIME"))
                .isEqualTo("""
                        {"eventId":"%s","appId":"test-app","eventType":"OPEN_APPLY_VA_RESULT",\
                        "kind":"va-application","orderNo":"%s",\
                        "status":"SUCCESS","sequence":1,"source":"PUSH","receivedAt":"TIME","released":false,\
                        "fields":{"client_id":"c1"},"expected":{},"references":{},"matchedFields":[],"uncheckedFields":[],"data":%s}""".formatted(call.eventId(), orderNo, accountMsg(orderNo, "SUCCESS")));
        assertThat(call.headers())
                .containsOnlyKeys(
                        "Content-Type",
                        "eventId",
                        "eventType",
                        "orderKind",
                        "orderNo",
                        "orderStatus",
                        "deliveryAttempt",
                        "replayCount")
                .containsEntry("orderKind", "va-application")
                .containsEntry("deliveryAttempt", 1)
                .containsEntry("replayCount", 0);
        assertThat(recorder.await("crm", orderNo, 1).get(0).body()).isEqualTo(call.body());
    }

    @Test
    void theEventIdOfAResultNeverChanges() {
        gateway.push(account("P-fixed", "SUCCESS"));

        // printf 'test-app\nva-application\nP-fixed\nSUCCESS\n0' | sha256sum | cut -c1-32
        assertThat(recorder.await("accounts", "P-fixed", 1).get(0).eventId())
                .isEqualTo("3ca44c64a36f2043b456f5efaa618b0f");
    }

    @Test
    void oneOrderSentFiftyTimesAtOnceIsDeliveredOnce() {
        List<CompletableFuture<HttpResponse<String>>> answers = IntStream.range(0, 50)
                .mapToObj(n -> Push.raw(ENVELOPE.formatted(
                        quoted(accountMsg(orderNo, "SUCCESS")),
                        "\"msg_id\":\"m%d\",\"send_count\":%d,\"version\":%d".formatted(n, n, 1000 + n))))
                .map(push -> Push.HTTP.sendAsync(
                        push.request(
                                gateway.url("/notify/receive"), gateway.clock().instant()),
                        HttpResponse.BodyHandlers.ofString()))
                .toList();

        assertThat(answers)
                .allSatisfy(answer -> assertThat(answer.join().body()).isEqualTo(Gateway.SUCCESS));
        await().until(() -> gateway.outcomes(orderNo).size() == 50);
        assertThat(gateway.outcomes(orderNo))
                .containsOnly("ROUTED", "DUPLICATE")
                .containsOnlyOnce("ROUTED");
        gateway.awaitDeliveries(orderNo, "accounts DELIVERED", "crm DELIVERED");
        assertThat(recorder.calls("accounts", orderNo)).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"msg_id", "msg_Id"})
    void twoOrdersSharingAMessageIdAreBothDelivered(String name) {
        for (String order : List.of(orderNo, orderNo + "b")) {
            gateway.push(Push.raw(ENVELOPE.formatted(quoted(accountMsg(order, "SUCCESS")), "\"" + name + "\":\"m\"")));
            gateway.awaitDeliveries(order, "accounts DELIVERED", "crm DELIVERED");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"证件过期😀", "\\u8bc1\\u4ef6\\u8fc7\\u671f\\ud83d\\ude00", "\\\\u8bc1件过期\\\\ud83d\\\\ude00"})
    void anyLayoutIsStoredByteForByteAndGivesTheSameText(String written) {
        String msg = quoted("{ \"fail_reason\": \"WHY\", \"order_status\": \"FAILED\", \"partner_order_id\": \"%s\" }"
                .formatted(orderNo));
        String body = "{ \"version\" : 1,\r\n \"new\": [1], \"msg\": %s, \"event_type\": \"OPEN_APPLY_VA_RESULT\" }\n"
                .formatted(msg.replace("WHY", written));

        gateway.push(Push.raw(body));

        assertThat(recorder.await("accounts", orderNo, 1).get(0).body()).contains("\"fail_reason\":\"证件过期😀\"");
        assertThat(gateway.views().notificationIds(orderNo))
                .map(id -> gateway.views().evidence(id).bodyBase64())
                .containsExactly(Base64.getEncoder().encodeToString(body.getBytes(UTF_8)));
    }

    @Test
    void textThatPostgresRefusesStillReachesTheHandler() {
        gateway.push(Push.of("OPEN_APPLY_VA_RESULT", """
                {"partner_order_id":"%s","order_status":"FAILED","client_id":"a\\u0000b","fail_reason":"\\ud83d"}
                """.formatted(orderNo)));

        Call call = recorder.await("accounts", orderNo, 1).get(0);
        assertThat(call.json().at("/fields/client_id").asString()).isEqualTo("a\0b");
        assertThat(call.json().at("/data/fail_reason").asString()).isEqualTo("\ud83d");
    }

    @Test
    void anOrderNumberThatLooksLikeAnExpressionStaysText() {
        String odd = orderNo + "${body}{{pingpong.app-secret}}'\";-- 订单";
        gateway.push(account(odd, "SUCCESS"));

        assertThat(recorder.await("accounts", odd, 1)
                        .get(0)
                        .json()
                        .get("orderNo")
                        .asString())
                .isEqualTo(odd);
    }

    @Test
    void aLaterProcessingDoesNotUndoSuccess() {
        gateway.push(account(orderNo, "PROCESSING"), account(orderNo, "SUCCESS"), account(orderNo, "PROCESSING"));

        gateway.awaitOutcomes(orderNo, "INTERIM", "ROUTED", "STALE");
        assertThat(status()).isEqualTo("SUCCESS");
    }

    @Test
    void successAfterFailedIsHeldOnceAndCanBeReleased() {
        gateway.push(account(orderNo, "FAILED"), account(orderNo, "SUCCESS"), account(orderNo, "SUCCESS"));
        gateway.awaitOutcomes(orderNo, "ROUTED", "HELD CONFLICT", "DUPLICATE");
        assertThat(status()).isEqualTo("FAILED");

        gateway.holds().release(notification(1), OPERATOR);

        gateway.awaitOutcomes(orderNo, "ROUTED", "ROUTED", "DUPLICATE");
        Call second = recorder.await("accounts", orderNo, 2).get(1);
        assertThat(second.body()).contains("\"status\":\"SUCCESS\",\"sequence\":2", "\"released\":true");
        String subject = "notification " + notification(1) + ",";
        assertThat(gateway.views().audit())
                .filteredOn(entry -> entry.subject().startsWith(subject))
                .map(entry -> entry.actor() + " " + entry.action() + " " + entry.reason())
                .containsExactly("operator release a test");
    }

    @Test
    void theSameStatusWithOtherValuesIsHeldAndCannotBeReleased() {
        gateway.push(review("APPROVED", "10.00"), review("APPROVED", "10"), review("APPROVED", "11"));
        gateway.awaitOutcomes(orderNo, "ROUTED", "DUPLICATE", "HELD CONFLICT");

        assertThatThrownBy(() -> gateway.holds().release(notification(2), OPERATOR))
                .hasMessageContaining("never delivered twice");
        gateway.holds().dismiss(notification(2), OPERATOR);
        gateway.awaitOutcomes(orderNo, "ROUTED", "DUPLICATE", "DISMISSED CONFLICT");
    }

    @Test
    void aRefundWaitsForItsCreditAndThenFollowsIt() {
        gateway.push(review("REFUNDED", "10"));
        gateway.awaitOutcomes(orderNo, "HELD OUT_OF_ORDER");

        gateway.push(review("APPROVED", "10"));

        assertThat(recorder.await("payments", orderNo, 2))
                .extracting(Call::status)
                .containsExactly("APPROVED", "REFUNDED");
    }

    @Test
    void aCustomerDeclinedTwiceIsDeliveredTwice() {
        gateway.push(kyc(orderNo, "DECLINED", 1_700_000_001_000L), kyc(orderNo, "DECLINED", 1_700_000_002_000L));
        // Those that wait together are taken oldest first, and none would be out of date.
        gateway.awaitOutcomes(orderNo, "ROUTED", "ROUTED");

        gateway.push(kyc(orderNo, "DECLINED", 1_700_000_001_000L), kyc(orderNo, "APPROVED", 1_700_000_001_500L));

        gateway.awaitOutcomes(orderNo, "ROUTED", "ROUTED", "DUPLICATE", "STALE");
        gateway.awaitDeliveries(orderNo, "customers DELIVERED", "customers DELIVERED");
        assertThat(recorder.calls("customers", orderNo))
                .extracting(Call::eventId)
                .doesNotHaveDuplicates();
    }

    @Test
    void longNumbersAndAmountsAreExactAtTheHandler() {
        gateway.push(Push.of(
                "TEST_REVIEW",
                "{\"id\":9223372036854775809,\"status\":\"APPROVED\",\"amount\":599.80,\"rate\":0.00000010}"));

        assertThat(recorder.await("payments", "9223372036854775809", 1).get(0).body())
                .contains("\"fields\":{\"amount\":\"599.80\"}")
                .contains("\"id\":9223372036854775809", "\"amount\":599.80,\"rate\":0.00000010");
    }

    static Stream<List<Object>> unreadable() {
        String type = "TEST_REVIEW";
        return Stream.of(
                List.of(Push.raw("not json"), "UNREADABLE The body is not JSON"),
                List.of(Push.raw(""), "UNREADABLE The body is not a JSON object"),
                List.of(new Push(new byte[] {0, 0, 0, '{', -1, -1, -1, -1, 0}), "UNREADABLE The body is not JSON"),
                List.of(Push.raw("[".repeat(100_000)), "UNREADABLE The body is nested too deep"),
                List.of(Push.raw("{\"msg\":\"{}\"}"), "UNREADABLE It has no usable event_type"),
                List.of(Push.of("A\0B", "{}"), "UNREADABLE It has no usable event_type"),
                List.of(Push.of(type, "{\"id\":1,\"id\":2}"), "UNREADABLE msg is not JSON, or has a key twice"),
                List.of(Push.of(type, "{\"status\":\"APPROVED\"}"), "UNREADABLE It has no order number in id"),
                List.of(Push.of(type, "{\"id\":\"a\\r\\nb\"}"), "UNREADABLE The order number in id"),
                List.of(Push.of(type, "{\"id\":\"" + "9".repeat(900) + "\"}"), "UNREADABLE The order number in id"),
                List.of(Push.of(type, "{\"id\":1e999999999}"), "UNREADABLE It holds a number too long"),
                List.of(Push.of(type, "{\"id\":1,\"status\":\"ODD\"}"), "UNREADABLE The status 'ODD' is not listed"),
                List.of(
                        Push.of(type, "{\"id\":1,\"status\":\"APPROVED\",\"amount\":\"ten\"}"),
                        "UNREADABLE amount is not a decimal"),
                List.of(
                        Push.of(type, "{\"id\":2,\"status\":\"APPROVED\",\"x\":1e200}"),
                        "UNREADABLE It holds a number too long"),
                List.of(
                        Push.of(type, "{\"id\":3,\"status\":\"APPROVED\",\"x\":[" + "1e9999,".repeat(100_000) + "1]}"),
                        "UNREADABLE It holds a number too long"),
                List.of(Push.of("NEW_EVENT", "{\"x\":[" + "1e-9999,".repeat(100_000) + "1]}"), "UNKNOWN_EVENT No kind"),
                List.of(Push.of("NEW_EVENT", "{\"id\":1}"), "UNKNOWN_EVENT No kind has the event type NEW_EVENT"));
    }

    @ParameterizedTest
    @MethodSource("unreadable")
    void whatCannotBeReadIsHeldWithItsCauseAndTheRestFlows(List<Object> pushAndCause) {
        gateway.push((Push) pushAndCause.get(0), account(orderNo, "SUCCESS"));

        gateway.awaitOutcomes(orderNo, "ROUTED");
        gateway.awaitEmptyInbox();
        NotificationView held =
                gateway.views().notification(notification(0) - 1).notification();
        assertThat(held.outcome() + " " + held.reason() + " " + held.detail())
                .startsWith("HELD " + pushAndCause.get(1));
    }

    @Test
    void aRouterThatFailsHalfwayQueuesNothingAndSparesTheOthers() {
        recorder.fail("router", orderNo, new IllegalStateException("no such customer"));
        gateway.push(account(orderNo + "a", "SUCCESS"), account(orderNo, "SUCCESS"), account(orderNo + "z", "SUCCESS"));

        gateway.awaitOutcomes(orderNo, "HELD UNROUTED");
        assertThat(gateway.views().details(orderNo))
                .containsExactly("The router failed: IllegalStateException: no such customer");
        gateway.awaitDeliveries(orderNo + "a", "accounts DELIVERED", "crm DELIVERED");
        gateway.awaitDeliveries(orderNo + "z", "accounts DELIVERED", "crm DELIVERED");
        gateway.awaitDeliveries(orderNo);
        assertThat(status()).isNull();

        recorder.fix("router", orderNo);
        gateway.holds().retry(notification(0), OPERATOR);

        gateway.awaitDeliveries(orderNo, "accounts DELIVERED", "crm DELIVERED");
    }

    @Test
    void aRouterThatFailsOnceHoldsNothing() {
        recorder.arrange("router", orderNo, exchange -> {
            recorder.fix("router", orderNo);
            throw new IllegalStateException("a passing fault");
        });

        gateway.push(account(orderNo, "SUCCESS"));

        gateway.awaitDeliveries(orderNo, "accounts DELIVERED", "crm DELIVERED");
    }

    @Test
    void aRouterThatHangsHoldsThatResultAndTheRestFlows() {
        String other = Gateway.orderNo();
        recorder.arrange("router", orderNo, exchange -> {
            gateway.clock().advance(Duration.ofSeconds(21));
            new CountDownLatch(1).await();
        });

        gateway.push(account(orderNo, "SUCCESS"), account(other, "SUCCESS"));

        gateway.awaitOutcomes(other, "ROUTED");
        gateway.awaitOutcomes(orderNo, "HELD UNROUTED");
        assertThat(gateway.views().details(orderNo)).containsExactly("The router took over 20 s");
    }

    @Test
    void aRouterThatChoosesNoHandlerHoldsTheResult() {
        gateway.push(Push.of("TEST_JOB", "{\"id\":\"%s\",\"status\":\"DONE\",\"round\":1}".formatted(orderNo)));

        gateway.awaitOutcomes(orderNo, "HELD UNROUTED");
        assertThatThrownBy(() -> gateway.holds().release(notification(0), OPERATOR))
                .hasMessageContaining("UNROUTED cannot be released");
    }

    private Push review(String status, String amount) {
        return Push.of(
                "TEST_REVIEW", "{\"id\":\"%s\",\"status\":\"%s\",\"amount\":%s}".formatted(orderNo, status, amount));
    }

    private long notification(int index) {
        return gateway.views().notificationId(orderNo, index);
    }

    private String status() {
        return gateway.views().order(orderNo).status();
    }
}
