package pingpong.gateway.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.boot.env.YamlPropertySourceLoader;
import org.springframework.core.io.ByteArrayResource;
import org.springframework.mock.env.MockEnvironment;
import pingpong.gateway.problem.text.Json;
import tools.jackson.databind.JsonNode;

/** Each suggestion is pasted over the shipped catalogue. Once its choices are made, it must read what prompted it. */
class SuggestedEntryTest {
    private static final String PAYOUT = "OPEN_PAYOUT_RESULT";

    private String eventType;
    private List<JsonNode> messages;
    private String yaml;

    /** @param registeredAs the kinds as which P1 is registered. The messages have ' for " */
    private void suggest(String type, String registeredAs, String... texts) {
        eventType = type;
        messages = Stream.of(texts)
                .map(text -> Json.EXACT.readTree(text.replace('\'', '"')))
                .toList();
        MockEnvironment environment = new MockEnvironment();
        ConfigurationPropertySources.attach(environment);
        yaml = new SuggestedEntry(
                        type,
                        new MessageShape(messages),
                        Catalog.kindsOf(CatalogSettings.of(environment)),
                        (kind, numbers) -> registeredAs.contains(kind.name()) && numbers.contains("P1") ? 1 : 0)
                .yaml();
    }

    private void choose(String setting, String value) {
        assertThat(yaml).containsPattern(" " + setting + ": [^#\n]*CHOOSE");
        yaml = yaml.replaceFirst("( " + setting + ": [^#\n]*)CHOOSE", "$1" + value);
    }

    private Kind paste() throws Exception {
        Kind kind = catalog().kindOf(eventType).orElseThrow();
        for (JsonNode msg : messages) {
            assertThat(kind.read(eventType, Source.PUSH, msg).orderNo()).startsWith("P");
        }
        return kind;
    }

    private Catalog catalog() throws IOException {
        MockEnvironment environment = new MockEnvironment();
        new YamlPropertySourceLoader()
                .load("suggested", new ByteArrayResource(yaml.getBytes(UTF_8)))
                .forEach(environment.getPropertySources()::addFirst);
        ConfigurationPropertySources.attach(environment);
        return new Catalog(CatalogSettings.of(environment));
    }

    private void assertRefusedFor(String setting) {
        assertThatThrownBy(this::catalog).hasMessageContaining("." + setting);
    }

    @Test
    void aPersonChoosesWhatHappensToUnregisteredOrders() throws Exception {
        suggest(
                PAYOUT,
                "",
                "{'partner_order_id': 'P1', 'status': 'SUCCESS', 'amount': '1.0', 'fee_amount': 'n/a', 'update_time': 1}",
                "{'partner_order_id': 'P2', 'status': 'PENDING'}");
        assertRefusedFor("unregistered");

        choose("unregistered", "hold");

        KindSettings settings = paste().settings();
        assertThat(settings.results()).containsExactly("SUCCESS");
        assertThat(settings.interim()).containsExactly("PENDING");
        assertThat(settings.fields()).containsOnlyKeys("amount", "fee_amount");
    }

    @Test
    void everyTextThatMayBeAboutAPersonIsPersonal() throws Exception {
        suggest(PAYOUT, "", """
                {'partner_order_id': 'P1', 'client_id': 'c1', 'status': 'SUCCESS', 'amount': 1, 'currency': 'USD',
                 'payee': {'account_no': 12345678, 'name': 'Erika'}, 'memo': 'rent'}""");
        choose("unregistered", "hold");

        Map<String, Field> fields = paste().settings().fields();

        assertThat(fields.keySet().stream().filter(name -> fields.get(name).personal()))
                .containsExactlyInAnyOrder("payee_account_no", "payee_name", "memo");
        assertThat(fields.get("amount").currency()).isEqualTo("currency");
    }

    @Test
    void anAmountGetsItsOwnCurrencyOrAChoice() throws Exception {
        suggest(PAYOUT, "", """
                {'id': 'P1', 'status': 'SUCCESS', 'sellAmt': '1', 'sellCcy': 'USD', 'buy_currency': 'EUR', 'fee': 1}""");
        choose("unregistered", "hold");
        assertRefusedFor("fields.fee.currency");

        choose("currency", "buy_currency");

        assertThat(paste().settings().fields().get("sellAmt").currency()).isEqualTo("sellCcy");
    }

    @ParameterizedTest
    @ValueSource(strings = {"partner_order_id", "partner_user_id", "batch_id"})
    void aValueThatIsTheSameInAllIsNotTheOrderNumber(String constant) throws Exception {
        suggest(
                PAYOUT,
                "",
                IntStream.range(0, 30)
                        .mapToObj(n -> "{'%s': 'P', 'payoutNo': 'P%d', 'status': 'SUCCESS'}".formatted(constant, n))
                        .toArray(String[]::new));
        choose("unregistered", "hold");

        assertThat(paste().settings().orderNo()).isEqualTo("payoutNo");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'partner_order_id': 'P1', 'ref': 'P1', 'payout_id': 'P2', 'status': 'SUCCESS'}",
                "{'client_id': 'c1', 'ref': 'P1', 'status': 'SUCCESS'}",
                "{'batch_id': 'B', 'ref': 'P1', 'status': 'SUCCESS'}",
                "{'merchant_order_no': 'P1', 'order_id': 7, 'ref': 'P1', 'status': 'SUCCESS'}",
                "{'ref': 'P1', 'status': 'SUCCESS'}",
                "{'batch_id': 'B', 'ref': 'P1', 'status': 'SUCCESS'};{'batch_id': 'B', 'ref': 'P2', 'status': 'FAILED'}",
                "{'id': 'A', 'ref': 'P1', 'status': 'SUCCESS'};{'id': 'B', 'ref': 'P2', 'status': 'SUCCESS'};{'id': 'B', 'ref': 'P3', 'status': 'SUCCESS'}"
            })
    void aPersonChoosesAnOrderNumberThatIsInDoubt(String samples) throws Exception {
        suggest(PAYOUT, "", samples.split(";"));
        choose("unregistered", "hold");
        assertRefusedFor("order-no");

        choose("order-no", "ref");

        assertThat(paste().settings().orderNo()).isEqualTo("ref");
    }

    @Test
    void aPersonChoosesBetweenTwoStatuses() throws Exception {
        suggest(
                PAYOUT,
                "",
                "{'id': 'P1', 'review_status': 'PASSED', 'status': 'SUCCESS'}",
                "{'id': 'P2', 'review_status': 'PASSED', 'status': 'FAILED'}");
        assertThat(yaml).contains("review_status: PASSED", "status: FAILED, SUCCESS");
        choose("unregistered", "hold");
        choose("results", "SUCCESS, FAILED");
        assertRefusedFor("status");

        choose("status", "status");

        assertThat(paste().settings().fields()).isEmpty();
    }

    @Test
    void aPersonSaysWhetherAnUnknownStatusIsAResult() throws Exception {
        suggest(PAYOUT, "", "{'id': 'P1', 'status': 'SUCCESS'}", "{'id': 'P2', 'status': 'NO'}");
        assertThat(yaml).contains("\"NO\"");
        choose("unregistered", "hold");
        assertRefusedFor("results");

        choose("results", "\"NO\"");

        assertThat(paste().settings().results()).containsExactly("SUCCESS", "NO");
    }

    @Test
    void aPersonSaysThatAnEventIsItsOwnResult() throws Exception {
        suggest("ACCOUNT_CLOSED", "", "{'id': 'P1'}");
        choose("unregistered", "deliver");
        assertRefusedFor("status");

        choose("status", "");

        Kind kind = paste();
        assertThat(kind.hasStatus()).isFalse();
        assertThat(kind.settings().results()).containsExactly("RECEIVED");
    }

    @Test
    void registeredOrdersOfAnInactiveKindGetThatKindsEventType() throws Exception {
        suggest("PAY_DONE", "transfer", "{'partner_order_id': 'P1', 'order_id': '7', 'status': 'SUCCESS', 'sum': 1}");

        Kind kind = paste();

        assertThat(kind.name()).isEqualTo("transfer");
        assertThat(kind.settings().unregistered()).isEqualTo(KindSettings.Unregistered.HOLD);
        assertThat(yaml).containsPattern("not found.*amount").doesNotContain("CHOOSE");
    }

    @Test
    void thatKindsOwnNamesAreNotTakenOnTrust() {
        suggest(
                "PAY_DONE",
                "transfer",
                "{'partner_order_id': 'P1', 'part_id': 1, 'status': 'SUCCESS', 'pay_status': 'FAILED'}",
                "{'partner_order_id': 'P1', 'part_id': 2, 'status': 'SUCCESS', 'pay_status': 'FAILED'}");

        assertRefusedFor("order-no");
        assertRefusedFor("status");
    }

    @Test
    void neitherOfTwoKindsThatHaveTheOrderIsTurnedOn() {
        suggest("PAY_DONE", "transfer refund", "{'partner_order_id': 'P1', 'status': 'SUCCESS'}");

        assertThat(yaml).contains("refund and transfer");
        assertRefusedFor("unregistered");
    }

    @Test
    void otherNamesInThePushLeaveThatKindsQueryAlone() throws Exception {
        suggest("PAY_DONE", "transfer", "{'order_id': '7', 'merchant_order_no': 'P1', 'pay_status': 'RETURNED'}");
        choose("results", "RETURNED");

        Kind kind = paste();

        assertThat(kind.settings().results()).containsExactly("SUCCESS", "FAILED", "RETURNED");
        assertThat(kind.read(
                                "PAY_DONE",
                                Source.QUERY,
                                Json.EXACT.readTree("{\"partner_order_id\": \"P1\", \"status\": \"FAILED\"}"))
                        .status())
                .isEqualTo("FAILED");
    }

    @Test
    void aNewKindNeverTakesTheNameOfAnother() throws Exception {
        suggest("OPEN_KYC_RESULT", "kyc", "{'client_id': 'P1', 'status': 'PROCESSING'}");
        choose("order-no", "client_id");
        choose("results", "APPROVED");
        choose("unregistered", "hold");

        assertThat(paste().name()).isEqualTo("kyc-event");
        assertThat(yaml).contains("add it to that kind's event-types");
    }
}
