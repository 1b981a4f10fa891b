package pingpong.gateway.catalog.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.boot.env.YamlPropertySourceLoader;
import org.springframework.core.io.ByteArrayResource;
import org.springframework.mock.env.MockEnvironment;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.catalog.CatalogSettings;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.catalog.KindSettings;
import pingpong.gateway.catalog.Source;
import pingpong.gateway.text.Json;
import tools.jackson.databind.JsonNode;

/** Each suggestion is pasted over the shipped catalogue, and must then read what prompted it. */
class SuggestedEntryTest {
    private final MockEnvironment environment = new MockEnvironment();
    private String yaml;

    private Kind paste(String eventType, String registeredAs, String... messages) throws Exception {
        ConfigurationPropertySources.attach(environment);
        List<JsonNode> parsed = Stream.of(messages).map(Json.EXACT::readTree).toList();
        yaml = new SuggestedEntry(
                        eventType,
                        new MessageShape(parsed),
                        Catalog.kindsOf(CatalogSettings.of(environment)),
                        (kind, numbers) -> kind.name().equals(registeredAs) && numbers.contains("P1") ? 1 : 0)
                .yaml();
        new YamlPropertySourceLoader()
                .load("suggested", new ByteArrayResource(yaml.getBytes(UTF_8)))
                .forEach(environment.getPropertySources()::addFirst);
        ConfigurationPropertySources.attach(environment);
        Kind kind =
                new Catalog(CatalogSettings.of(environment)).kindOf(eventType).orElseThrow();
        for (JsonNode msg : parsed) {
            assertThat(kind.read(eventType, Source.PUSH, msg).orderNo()).startsWith("P");
        }
        return kind;
    }

    @Test
    void aNewKindListsTheStatusesThatCameAndDeliversUnregisteredOrders() throws Exception {
        Kind kind = paste(
                "OPEN_PAYOUT_RESULT",
                null,
                "{\"partner_order_id\": \"P1\", \"status\": \"PAID\", \"amount\": \"1.0\", \"fee_amount\": \"n/a\", \"update_time\": 1}",
                "{\"partner_order_id\": \"P2\", \"status\": \"NO\"}",
                "{\"partner_order_id\": \"P3\", \"status\": \"010\"}",
                "{\"partner_order_id\": \"P4\", \"status\": \"PENDING\"}");

        assertThat(kind.settings().results()).containsExactlyInAnyOrder("PAID", "NO", "010");
        assertThat(kind.settings().interim()).containsExactly("PENDING");
        assertThat(kind.settings().unregistered()).isEqualTo(KindSettings.Unregistered.DELIVER);
        assertThat(kind.settings().fields()).containsOnlyKeys("amount", "fee_amount");
    }

    @Test
    void anEventWithNoStatusIsItsOwnResult() throws Exception {
        Kind kind = paste("ACCOUNT_CLOSED", null, "{\"account_id\": \"P1\"}");

        assertThat(kind.hasStatus()).isFalse();
        assertThat(kind.settings().results()).containsExactly("RECEIVED");
    }

    @Test
    void registeredOrdersOfAnInactiveKindGetThatKindsEventType() throws Exception {
        Kind kind =
                paste("PAY_DONE", "transfer", "{\"partner_order_id\": \"P1\", \"status\": \"SUCCESS\", \"sum\": 1}");

        assertThat(kind.name()).isEqualTo("transfer");
        assertThat(kind.settings().unregistered()).isEqualTo(KindSettings.Unregistered.HOLD);
        assertThat(yaml).containsPattern("not found.*amount");
    }

    @Test
    void otherNamesInThePushLeaveThatKindsQueryAlone() throws Exception {
        Kind kind = paste("PAY_DONE", "transfer", "{\"merchant_order_no\": \"P1\", \"pay_status\": \"RETURNED\"}");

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
        assertThat(paste("OPEN_KYC_RESULT", "kyc", "{\"client_id\": \"P1\", \"status\": \"PROCESSING\"}")
                        .name())
                .isEqualTo("kyc-event");
        assertThat(yaml).contains("add it to that kind's event-types");
    }
}
