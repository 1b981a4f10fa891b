package pingpong.gateway.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.mock.env.MockEnvironment;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.testing.ShippedCatalog;

class MessageDigestsTest {
    private static final Kind IGNORING = new Catalog(
                    CatalogSettings.of(new MockEnvironment().withProperty("gateway.kinds.refund.ignore", "sent,a.b")))
            .kind("refund")
            .orElseThrow();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"x":30,"y":[1,{"z":null}]} | {"y":[1.0,{"z":null}],"x":3E1} | ''
            {"x":"30"}                  | {"x":30}                       | x
            {"x":1}                     | {"x":1,"id":null}              | id
            {"y":[1,2]}                 | {"y":[2,1]}                    | y.0 y.1
            {"x":1,"sent":1,"a":{"b":{"c":1}}} | {"x":1,"sent":2,"a":{"b":2}} | ''
            {"x":1,"sent_by":1}         | {"x":1,"sent_by":2}            | sent_by
            """)
    void pushesAreComparedAsJsonValuesEvenUnderPathsThatAreIgnoredOnlyLater(String first, String second, String paths) {
        MessageDigests stored =
                MessageDigests.parse(MessageDigests.of(Json.EXACT.readTree(first), ShippedCatalog.EXCHANGE)
                        .json());
        MessageDigests repeat = MessageDigests.of(Json.EXACT.readTree(second), IGNORING);

        assertThat(String.join(" ", stored.pathsThatDiffer(repeat, IGNORING))).isEqualTo(paths);
        assertThat(String.join(" ", stored.erased().pathsThatDiffer(repeat, IGNORING)))
                .isEqualTo(paths);
    }

    @Test
    void aVeryWidePushKeepsLittleAndStillDiffersInItsLastValue() {
        String wide = "{\"y\":[" + "1,".repeat(50_000) + "%d]}";
        MessageDigests one = MessageDigests.of(Json.EXACT.readTree(wide.formatted(1)), IGNORING);

        assertThat(one.json()).hasSizeLessThan(6000);
        assertThat(one.pathsThatDiffer(MessageDigests.of(Json.EXACT.readTree(wide.formatted(2)), IGNORING), IGNORING))
                .hasSize(1);
    }
}
