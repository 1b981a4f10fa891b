package pingpong.gateway.dispatch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pingpong.gateway.testing.Gateway.await;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.receive.inbox.Inbox;
import pingpong.gateway.receive.inbox.Payloads;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.SharedGateway;

/** Nothing that is missing lets a result through: not an amount, a registration or a catalogue entry. */
class AbsenceTest extends SharedGateway {
    private static final String REGISTERED = "{\"client_id\":\"c1\",\"currency\":\"USD\",\"amount\":\"1000.00\"}";
    private static final String MONEY = ",\"currency\":\"USD\",\"amount\":1000.00";

    @ParameterizedTest
    @ValueSource(
            strings = {
                ",\"currency\":\"USD\",\"pay_amount\":1",
                ",\"currency\":\"USD\",\"amount\":\"\"",
                ",\"currency\":\"USD\",\"amount\":null",
                ",\"ccy\":\"JPY\",\"amount\":1000.00",
                ""
            })
    void aPushWithoutTheRegisteredMoneyIsHeldAndSoIsTheAnswer(String money) {
        gateway.register("transfer", orderNo, REGISTERED);

        gateway.push(transfer("SUCCESS", money));
        answer("SUCCESS");

        gateway.awaitOutcomes(orderNo, "HELD MISMATCH", "HELD MISMATCH");
        assertThat(gateway.views().details(orderNo).get(0))
                .contains("It carries", "partner_order_id", "gateway.kinds.transfer.fields", "optional");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            transfer | "currency":"USD"                         | amount
            transfer | "currency":"USD","amount":""             | amount
            transfer | "currency":"USD","amount":null           | amount
            transfer | "amount":"10.00"                         | currency
            exchange | "sell_currency":"USD","sell_amount":"10" | buy_currency
            exchange | "sell_currency":"USD","buy_currency":"CNH","rate":"7" | sell_amount or buy_amount
            """)
    void aRegistrationWithoutMoneyIsRefused(String kind, String fields, String named) {
        String body = "{\"client_id\":\"c1\"," + fields;

        assertThatThrownBy(() -> gateway.register(kind, orderNo, body + "}")).hasMessageStartingWith("Give " + named);
        assertThat(gateway.register(kind, orderNo, body + ",\"status\":\"SUCCESS\"}"))
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {" %s", "%s ", "%s\u00a0", "%s\u3000", "\u200b%s"})
    void anOrderNumberWithWhiteSpaceAtAnEndIsRefused(String form) {
        assertThatThrownBy(() -> gateway.register("transfer", form.formatted(orderNo), REGISTERED))
                .hasMessageContaining("white space");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            NOT_KNOWN     | {"data":{"ref":"%s","amount":1}}
            TEST_TRANSFER | {"order":"%s","status":"SUCCESS","amount":1}
            TEST_TRANSFER | {"partner_order_id":"%s","status":"DONE","pay_amount":1}
            TEST_TRANSFER | {"partner_order_id":"%s","status":"SUCCESS","amount":1,"amount":2}
            """)
    void anAnswerWithoutMoneyIsHeldIfAPushThatCannotBeReadNamesItsOrder(String eventType, String msg) {
        gateway.register("transfer", orderNo, REGISTERED);

        gateway.push(Push.of(eventType, msg.formatted(orderNo)));
        answer("SUCCESS");

        await().untilAsserted(() -> assertThat(gateway.outcomes(orderNo)).last().isEqualTo("HELD MISMATCH"));
        assertThat(gateway.views().details(orderNo)).last().asString().contains("names this order");
        gateway.push(transfer("SUCCESS", MONEY));
        gateway.awaitDeliveries(orderNo, "payments DELIVERED");
    }

    @Test
    void aRepeatWithAnotherIdMayBeASecondResultEvenAfterThePayloadsHaveGone() {
        gateway.register("transfer", orderNo, REGISTERED);
        answer("SUCCESS");
        gateway.awaitOutcomes(orderNo, "ROUTED");
        gateway.push(transfer("SUCCESS", MONEY + ",\"refund\":{\"id\":\"RF1\",\"fee\":1.0}"));
        gateway.awaitOutcomes(orderNo, "ROUTED", "DUPLICATE");
        gateway.bean(Payloads.class).remove(gateway.views().notificationIds(orderNo));

        gateway.push(
                transfer("SUCCESS", ",\"refund\":{\"fee\":1,\"id\":\"RF1\"}" + MONEY),
                transfer("SUCCESS", MONEY + ",\"refund\":{\"id\":\"RF2\",\"fee\":1.0}"));

        gateway.awaitOutcomes(orderNo, "ROUTED", "DUPLICATE", "DUPLICATE", "HELD CONFLICT");
        assertThat(gateway.views().details(orderNo).get(3))
                .contains("first push in refund.id.", "gateway.kinds.transfer.ignore");
    }

    @Test
    void aReviewThatIsDatedInSecondsIsHeld() {
        long now = gateway.clock().millis();

        gateway.push(Push.kyc(orderNo, "APPROVED", now - 60_000), Push.kyc(orderNo, "DECLINED", now / 1000));

        gateway.awaitOutcomes(orderNo, "ROUTED", "HELD UNREADABLE");
    }

    @Test
    void aReviewThatLooksOlderThanOneDatedAfterItsOwnArrivalIsHeld() {
        long now = gateway.clock().millis();
        gateway.push(Push.kyc(orderNo, "APPROVED", now + 300_000));
        gateway.awaitOutcomes(orderNo, "ROUTED");

        gateway.push(Push.kyc(orderNo, "DECLINED", now - 1000));

        gateway.awaitOutcomes(orderNo, "ROUTED", "HELD CONFLICT");
    }

    private Push transfer(String status, String more) {
        return Push.of(
                "TEST_TRANSFER", "{\"partner_order_id\":\"%s\",\"status\":\"%s\"%s}".formatted(orderNo, status, more));
    }

    private void answer(String status) {
        gateway.bean(Inbox.class)
                .addAnswer(
                        new OrderKey("transfer", orderNo),
                        Json.write(Map.of("data", Map.of("partner_order_id", orderNo, "status", status)))
                                .getBytes(UTF_8));
    }
}
