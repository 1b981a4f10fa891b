package pingpong.gateway.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Api.WHY;
import static pingpong.gateway.testing.Api.each;
import static pingpong.gateway.testing.Api.orderPath;

import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.inbox.Inbox;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;

class ErasureTest extends TransferCalls {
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
        admin.post(transfer + "/erase", WHY).is(200);

        push(orderNo, "SUCCESS", null);

        assertOutcomes(orderNo, "INTERIM", "HELD MISMATCH");
    }

    @Test
    void anUnknownEventIsErasedWithItsResends() {
        String eventType = "ODD_" + orderNo;
        String msg = "{\"iban\":\"" + iban + "\"}";
        gateway.push(Push.of(eventType, msg), Push.of(eventType, msg));
        gateway.awaitEmptyInbox();
        List<String> ids =
                each(reader.read("/api/notifications?eventType=" + eventType).path("items"), "id");
        admin.post("/api/notifications/" + ids.get(0) + "/erase", WHY).isProblem(409, "Dismiss it first");
        ids.forEach(
                id -> admin.post("/api/notifications/" + id + "/dismiss", WHY).is(200));

        assertThat(admin.post("/api/notifications/" + ids.get(0) + "/erase", WHY)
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
