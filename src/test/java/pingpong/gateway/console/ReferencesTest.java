package pingpong.gateway.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import pingpong.gateway.testing.Api;
import tools.jackson.databind.JsonNode;

/** The team's own references on an order. */
class ReferencesTest extends TransferCalls {
    private final String shop = "店-" + orderNo;

    private String withReferences(String references) {
        return "{\"fields\": {\"client_id\": \"c1\", \"currency\": \"USD\", \"amount\": \"10\"}, \"references\": %s}"
                .formatted(references);
    }

    private List<String> found(String parameter, String value) {
        return Api.each(
                reader.read("/api/orders?" + parameter + "=" + URLEncoder.encode(value, UTF_8))
                        .path("items"),
                "orderNo");
    }

    private JsonNode references() {
        return reader.read(transfer).path("references");
    }

    @Test
    void theyAreStoredFoundAndGivenToHandlersAndNeverMatched() {
        orderService
                .put(transfer, withReferences("{\"shop\": \"%s\", \"amount\": 12345678901234567890}".formatted(shop)))
                .is(201);
        push(orderNo, "SUCCESS", "10");

        JsonNode message = delivered(orderNo);
        assertThat(message.path("references"))
                .isEqualTo(references())
                .hasToString("{\"amount\":\"12345678901234567890\",\"shop\":\"" + shop + "\"}");
        assertThat(message.path("expected").has("shop")).isFalse();
        assertThat(message.path("uncheckedFields").toString()).doesNotContain("shop");
        assertThat(found("reference", shop)).containsExactly(orderNo);
        assertThat(found("q", shop)).containsExactly(orderNo);
        assertThat(found("reference", "shop")).isEmpty();
    }

    @Test
    void theyAreReplacedOnlyWhenGivenAndLeaveTheVersionAlone() {
        orderService.put(transfer, withReferences("{\"shop\": \"1\"}")).is(201);
        orderService.put(transfer, transferOf("10")).is(200);
        orderService.post(transfer + "/amend", amendment("10")).is(200);
        assertThat(references()).hasToString("{\"shop\":\"1\"}");
        String version = reader.get(transfer).header("ETag");

        orderService.put(transfer, withReferences("{\"shop\": \"2\"}")).is(200);

        assertThat(reader.get(transfer).header("ETag")).isEqualTo(version);
        assertThat(Api.each(reader.read(transfer).path("timeline"), "detail")).contains("shop: 1 → 2");
        orderService.put(transfer, withReferences("{}")).is(200);
        assertThat(references()).isEmpty();
    }

    @Test
    void anImportTakesThemFromAHeadingOrAMapping() {
        String path = "/api/orders/import?kind=transfer&map=" + URLEncoder.encode("店铺:references.shop", UTF_8);
        String csv = "orderNo,client_id,currency,amount,店铺,references.Invoice No\n" + orderNo + ",c1,USD,10,%s,\n";

        assertThat(orderService
                        .post(path, csv.formatted("a"), "Content-Type", "text/csv")
                        .is(200)
                        .path("created")
                        .asInt())
                .isOne();
        assertThat(orderService
                        .post(path, csv.formatted(shop).replace(",\n", ",007\n"), "Content-Type", "text/csv")
                        .is(200)
                        .path("updated")
                        .asInt())
                .isOne();

        assertThat(references()).hasToString("{\"Invoice No\":\"007\",\"shop\":\"" + shop + "\"}");
    }

    @Test
    void whatCannotBeStoredIsRefusedByName() {
        orderService.put(transfer, withReferences("{\"shop\": \"a\\u0000b\"}")).isProblem(422, "The reference 'shop'");
        orderService.put(transfer, withReferences("{\"shop\": [1]}")).isProblem(422, "The reference 'shop'");
        orderService.put(transfer, withReferences("{\" \": \"1\"}")).isProblem(422, "needs a name");
        orderService
                .put(
                        transfer,
                        withReferences(IntStream.range(0, 21)
                                .mapToObj(n -> "\"r" + n + "\": 1")
                                .collect(Collectors.joining(",", "{", "}"))))
                .isProblem(422, "at most 20");
        orderService
                .put(transfer, "{\"fields\": {\"client_id\": \"c1\", \"shop\": 1}}")
                .isProblem(422, "go under references");
        reader.get(transfer).is(404);
    }
}
