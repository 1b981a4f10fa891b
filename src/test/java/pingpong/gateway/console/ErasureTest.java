package pingpong.gateway.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Api.WHY;
import static pingpong.gateway.testing.Api.each;
import static pingpong.gateway.testing.Api.orderPath;

import java.time.Instant;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.receive.inbox.Inbox;
import pingpong.gateway.receive.inbox.Payloads;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;

class ErasureTest extends TransferCalls {
    private static final String CLIENT = "{\"fields\": {\"client_id\": \"c1\"}}";

    private final String iban = "DE89" + Gateway.orderNo().toUpperCase(Locale.ROOT);
    private final String wrongIban = "FR14" + Gateway.orderNo().toUpperCase(Locale.ROOT);
    private final String account = orderPath("va-application", orderNo);

    private String msg(String status, String value) {
        return Push.accountMsg(orderNo, status).replace("}", ",\"va_account_info\":{\"iban\":\"" + value + "\"}}");
    }

    private Push result(String status, String value) {
        return Push.of("OPEN_APPLY_VA_RESULT", msg(status, value));
    }

    @Test
    void personalValuesAreGoneFromEveryTableAndStayGone() {
        String registration = "{\"fields\": {\"client_id\": \"c1\", \"iban\": \"%s\"}%s}";
        recorder.arrange("accounts", orderNo, exchange -> {
            recorder.fix("accounts", orderNo);
            throw new IllegalStateException("No such account: " + iban);
        });
        orderService.put(account, registration.formatted(wrongIban, "")).is(201);
        gateway.push(result("PROCESSING", iban), result("SUCCESS", iban));
        assertOutcomes(orderNo, "INTERIM", "HELD MISMATCH");
        admin.post(
                        account + "/amend",
                        registration.formatted(iban, ", \"reason\": \"It is " + iban.toLowerCase(Locale.ROOT) + "\""))
                .is(200);
        gateway.awaitDeliveries(orderNo, "accounts DELIVERED", "crm DELIVERED");
        gateway.push(result("SUCCESS", wrongIban));
        assertOutcomes(orderNo, "INTERIM", "ROUTED", "HELD MISMATCH");
        admin.post(notification(orderNo, 2) + "/dismiss", WHY).is(200);
        assertThat(tablesWith(iban))
                .contains(
                        "audit",
                        "delivery",
                        "failed_attempt",
                        "notification",
                        "order_event",
                        "orders",
                        "payload",
                        "result");

        admin.post(account + "/erase", "{\"reason\": \"The holder of " + iban + " asked\"}")
                .is(200);
        assertThat(tablesWith(iban)).isEmpty();
        assertThat(tablesWith(wrongIban)).isEmpty();

        gateway.push(result("SUCCESS", iban), result("PROCESSING", iban));
        gateway.bean(Inbox.class)
                .addAnswer(
                        new OrderKey("va-application", orderNo),
                        ("{\"data\":" + msg("SUCCESS", iban) + "}").getBytes(UTF_8));
        orderService.put(account, registration.formatted(iban, "")).is(200);
        assertOutcomes(orderNo, "INTERIM", "ROUTED", "DISMISSED MISMATCH", "DUPLICATE", "STALE", "DUPLICATE");
        assertThat(tablesWith(iban)).isEmpty();
        assertThat(reader.read(account).at("/results/0/fields").toString())
                .isEqualTo("{\"client_id\":\"c1\",\"iban\":\"[erased]\"}");
    }

    @Test
    void aResultForAnErasedOrderIsDeliveredAndThenErased() {
        gateway.push(result("PROCESSING", iban));
        assertOutcomes(orderNo, "INTERIM");
        admin.post(account + "/erase", WHY).is(200);
        orderService.put(account, CLIENT).is(201);

        gateway.push(result("SUCCESS", iban));

        assertThat(recorder.await("accounts", orderNo, 1).get(0).body()).contains(iban);
        Gateway.await()
                .until(() -> reader.read(account)
                        .at("/results/0/fields/iban")
                        .asString()
                        .equals("[erased]"));
        assertThat(tablesWith(iban)).isEmpty();
    }

    @Test
    void aDisputeOutlastsErasure() {
        register(orderNo, "1000");
        push(orderNo, "PROCESSING", "100");
        assertOutcomes(orderNo, "INTERIM");
        admin.post(transfer + "/cancel", WHY).is(200);
        admin.post(transfer + "/erase", WHY).is(200);
        register(orderNo, "1000");

        answer(orderNo, "SUCCESS", null);

        assertOutcomes(orderNo, "INTERIM", "HELD MISMATCH");
    }

    @Test
    void anErasedValueStillDisputesALaterRegistration() {
        gateway.push(result("PROCESSING", wrongIban));
        assertOutcomes(orderNo, "INTERIM");
        admin.post(account + "/erase", WHY).is(200);
        orderService
                .put(account, "{\"fields\": {\"client_id\": \"c1\", \"iban\": \"" + iban + "\"}}")
                .is(201);

        gateway.push(Push.account(orderNo, "SUCCESS"));

        assertOutcomes(orderNo, "INTERIM", "HELD MISMATCH");
    }

    @Test
    void anOrderThatIsStillAwaitedIsNotErased() {
        orderService.put(account, CLIENT).is(201);
        gateway.push(result("PROCESSING", iban));
        assertOutcomes(orderNo, "INTERIM");

        admin.post(account + "/erase", WHY).isProblem(409, "still awaited");
        admin.post(notification(orderNo, 0) + "/erase", WHY).isProblem(409, "still awaited");
        assertThat(tablesWith(iban)).contains("payload");

        admin.post(account + "/cancel", WHY).is(200);
        admin.post(account + "/erase", WHY).is(200);
        assertThat(tablesWith(iban)).isEmpty();
    }

    @Test
    void theCatalogueSaysWhichFieldsAreErased() {
        assertThat(reader.read("/api/kinds").path("items").valueStream())
                .filteredOn(kind -> kind.path("name").asString().equals("va-application"))
                .extracting(kind -> kind.path("personalFields").toString())
                .containsExactly("[\"account_no\",\"iban\"]");
    }

    @Test
    void referencesAreErasedAndNotStoredAgain() {
        // One has the name of a field that is not personal.
        String registration =
                "{\"fields\": {\"client_id\": \"c1\"}, \"references\": {\"client_id\": \"%1$s\", \"holder\": \"%1$s\"}}";
        orderService.put(account, registration.formatted(wrongIban)).is(201);
        orderService.put(account, registration.formatted(iban)).is(200);
        gateway.push(Push.account(orderNo, "SUCCESS"));
        gateway.awaitDeliveries(orderNo, "accounts DELIVERED", "crm DELIVERED");

        admin.post(account + "/erase", because(wrongIban + " became " + iban)).is(200);
        assertThat(tablesWith(iban)).isEmpty();
        assertThat(tablesWith(wrongIban)).isEmpty();

        orderService.put(account, registration.formatted(iban)).is(200);
        assertThat(tablesWith(iban)).isEmpty();
    }

    @Test
    void aReasonLosesAValueThatOnlyThePayloadHad() {
        String holder = "Erika " + Gateway.orderNo();
        orderService.put(account, CLIENT).is(201);
        gateway.push(Push.of(
                "OPEN_APPLY_VA_RESULT",
                Push.accountMsg(orderNo, "SUCCESS").replace("}", ",\"holder_name\":\"" + holder + "\"}")));
        gateway.awaitDeliveries(orderNo, "accounts DELIVERED", "crm DELIVERED");

        admin.post(account + "/erase", because(holder + " asked after the SUCCESS of " + orderNo))
                .is(200);

        assertThat(tablesWith(holder)).isEmpty();
        assertThat(reader.read("/api/audit?action=erase&limit=1")
                        .at("/items/0/reason")
                        .asString())
                .isEqualTo("[erased] asked after the SUCCESS of " + orderNo);
    }

    @Test
    void theReasonOfABulkReplayIsErasedToo() {
        Instant before = gateway.clock().instant();
        settle();
        admin.post("/api/deliveries/replay", """
                {"handler": "accounts", "state": "DELIVERED", "from": "%s", "to": "%s", "reason": "Lost %s"}
                """.formatted(
                                before, gateway.clock().instant(), iban))
                .is(200);
        recorder.await("accounts", orderNo, 2);
        gateway.awaitDeliveries(orderNo, "accounts DELIVERED", "crm DELIVERED");

        admin.post(account + "/erase", WHY).is(200);

        assertThat(tablesWith(iban)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"partner_order_id\":\"%s\",\"iban\":\"%s\"}",
                "{\"partner_order_id\":\"other\",\"of\":[{\"application\":\"%s\"}],\"iban\":\"%s\"}",
                "{\"partner_order_id\":\"%s\",\"iban\":\"%s\","
            })
    void aNotificationOfUnknownTypeIsErasedWithTheOrderThatItNames(String msg) {
        settle();
        String eventType = "ODD_" + Gateway.orderNo();
        gateway.push(
                Push.of(eventType, msg.formatted(orderNo, wrongIban)),
                Push.of(eventType, msg.formatted(orderNo + "0", "of another order")));
        List<String> ids = idsOf(eventType);
        admin.post(account + "/erase", WHY).isProblem(409, "Notification " + ids.get(0));
        ids.forEach(id -> dismiss(id, "It has " + wrongIban));

        admin.post(account + "/erase", WHY).is(200);
        assertThat(tablesWith(wrongIban)).isEmpty();
        reader.get("/api/notifications/" + ids.get(1) + "/evidence").is(200);

        gateway.push(resend(eventType, msg.formatted(orderNo, wrongIban)));
        gateway.awaitEmptyInbox();
        assertThat(tablesWith(wrongIban)).isEmpty();
    }

    @Test
    void oneThatNamesAnErasedOrderLaterIsHeldAndThenErasedOnceDismissed() {
        settle();
        admin.post(account + "/erase", WHY).is(200);
        String eventType = "ODD_" + Gateway.orderNo();
        gateway.push(Push.of(eventType, msg("CLOSED", iban)));

        dismiss(idsOf(eventType).get(0), "It is about " + iban);

        Gateway.await().untilAsserted(() -> assertThat(tablesWith(iban)).isEmpty());
    }

    @ParameterizedTest
    @CsvSource({"SUCCESS, UNREGISTERED", "UNHEARD_OF, UNREADABLE"})
    void aResendOfAnErasedHoldIsDismissedAndErased(String status, String reason) {
        String msg = "{\"id\":\"%s\",\"status\":\"%s\",\"iban\":\"%s\"}".formatted(orderNo, status, iban);
        gateway.push(Push.of("TEST_PAYOUT", msg));
        assertOutcomes(orderNo, "HELD " + reason);
        admin.post(notification(orderNo, 0) + "/dismiss", WHY).is(200);
        admin.post(orderPath("payout", orderNo) + "/erase", WHY).is(200);

        gateway.push(resend("TEST_PAYOUT", msg));

        assertOutcomes(orderNo, "DISMISSED " + reason, "DISMISSED " + reason);
        assertThat(tablesWith(iban)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"FAILED, CONFLICT", "UNHEARD_OF, UNREADABLE"})
    void soIsOneThatWasHeldAfterTheResult(String status, String reason) {
        settle();
        gateway.push(result(status, iban));
        assertOutcomes(orderNo, "ROUTED", "HELD " + reason);
        admin.post(notification(orderNo, 1) + "/dismiss", WHY).is(200);
        admin.post(account + "/erase", WHY).is(200);

        gateway.push(result(status, iban));

        assertOutcomes(orderNo, "ROUTED", "DISMISSED " + reason, "DISMISSED " + reason);
        assertThat(tablesWith(iban)).isEmpty();
    }

    @Test
    void aRequestAboutAnErasedOrderIsErasedOnceDecided() {
        String payout = orderPath("payout", orderNo);
        gateway.push(Push.of("TEST_PAYOUT", "{\"id\":\"" + orderNo + "\",\"status\":\"SUCCESS\"}"));
        assertOutcomes(orderNo, "HELD UNREGISTERED");
        admin.post(notification(orderNo, 0) + "/dismiss", WHY).is(200);
        admin.post(payout + "/erase", WHY).is(200);
        admin.put(payout, "{\"fields\": {\"amount\": \"1\", \"iban\": \"" + iban + "\"}}")
                .is(202);
        String request = reader.read("/api/approvals?state=WAITING&kind=payout&orderNo=" + orderNo)
                .at("/items/0/id")
                .asString();

        nobody.as("boss", "boss-password")
                .post("/api/approvals/" + request + "/reject", because("Not " + iban))
                .is(200);

        Gateway.await().untilAsserted(() -> assertThat(tablesWith(iban)).isEmpty());
    }

    @Test
    void anUnknownEventIsErasedWithItsResends() {
        String eventType = "ODD_" + orderNo;
        String msg = "{\"iban\":\"" + iban + "\"}";
        gateway.push(Push.of(eventType, msg), Push.of(eventType, msg));
        List<String> ids = idsOf(eventType);
        admin.post("/api/notifications/" + ids.get(0) + "/erase", WHY).isProblem(409, "Dismiss it first");
        dismiss(ids.get(0), "It has " + iban);
        admin.post("/api/notifications/" + ids.get(0) + "/erase", WHY).isProblem(409, "Notification " + ids.get(1));
        dismiss(ids.get(1), "A copy");

        assertThat(admin.post("/api/notifications/" + ids.get(0) + "/erase", because("The holder of " + iban))
                        .is(200)
                        .path("erased")
                        .asInt())
                .isEqualTo(2);
        gateway.push(Push.of(eventType, msg));
        gateway.awaitEmptyInbox();

        assertThat(tablesWith(iban)).isEmpty();
        assertThat(each(reader.read("/api/notifications?eventType=" + eventType).path("items"), "outcome"))
                .containsExactly("DISMISSED", "DISMISSED", "DISMISSED");
    }

    @Test
    void soIsOneWhosePayloadRetentionHasRemoved() {
        String eventType = "ODD_" + orderNo;
        String msg = "{\"account_id\":\"" + iban + "\"}";
        gateway.push(Push.of(eventType, msg));
        String id = idsOf(eventType).get(0);
        dismiss(id, "Not ours");
        gateway.bean(Payloads.class).remove(List.of(Long.valueOf(id)));

        admin.post("/api/notifications/" + id + "/erase", WHY).is(200);
        gateway.push(resend(eventType, msg));
        gateway.awaitEmptyInbox();

        assertThat(tablesWith(iban)).isEmpty();
    }

    private void settle() {
        orderService.put(account, CLIENT).is(201);
        gateway.push(result("SUCCESS", iban));
        gateway.awaitDeliveries(orderNo, "accounts DELIVERED", "crm DELIVERED");
    }

    private static Push resend(String eventType, String msg) {
        return Push.raw(
                new String(Push.of(eventType, msg).body, UTF_8).replace("\"send_count\":1", "\"send_count\":2"));
    }

    /** Oldest first. */
    private List<String> idsOf(String eventType) {
        gateway.awaitEmptyInbox();
        return each(reader.read("/api/notifications?eventType=" + eventType).path("items"), "id").stream()
                .sorted(Comparator.comparing(Long::valueOf))
                .toList();
    }

    private void dismiss(String id, String reason) {
        admin.post("/api/notifications/" + id + "/dismiss", because(reason)).is(200);
    }

    private static String because(String reason) {
        return "{\"reason\": " + Push.quoted(reason) + "}";
    }

    /** Searches every column of every table, in any case, and bytes too. */
    private List<String> tablesWith(String value) {
        return gateway
                .sql()
                .sql("SELECT tablename::text FROM pg_tables WHERE schemaname = 'gateway'")
                .query(String.class)
                .list()
                .stream()
                .filter(table -> gateway.sql()
                        .sql("SELECT EXISTS (SELECT FROM gateway." + table
                                + " t WHERE t::text ILIKE ? OR t::text LIKE ?)")
                        .params("%" + value + "%", "%" + HexFormat.of().formatHex(value.getBytes(UTF_8)) + "%")
                        .query(Boolean.class)
                        .single())
                .toList();
    }
}
