package pingpong.gateway.reconcile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.mock.env.MockEnvironment;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.catalog.CatalogSettings;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.reconcile.client.QueryOutcome;

class QueryFindingTest {
    static final Kind KIND = new Catalog(CatalogSettings.of(new MockEnvironment()))
            .kind("va-application")
            .orElseThrow();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"partner_order_id":"17","order_status":"SUCCESS"} | ANSWERED | SUCCESS
            {"partner_order_id":17,"order_status":"FAILED"}    | ANSWERED | FAILED
            {"partner_order_id":"17","order_status":"PAUSED"}  | ANSWERED | 'PAUSED' is not listed
            {"partner_order_id":"18","order_status":"SUCCESS"} | FAILED   | another order, 18
            {"partner_order_id":"18","order_status":"PAUSED"}  | FAILED   | another order, 18
            {"order_status":"SUCCESS"}                         | FAILED   | no order number
            """, quoteCharacter = '`')
    void onlyAnAnswerThatNamesTheOrderAskedAboutIsKept(String data, QueryOutcome outcome, String detail) {
        Claim claim = new Claim(1, KIND, "17", Map.of(), Instant.EPOCH, Instant.EPOCH, false);

        QueryFinding finding = QueryFinding.of(claim, ("{\"code\":200,\"data\":" + data + "}").getBytes(UTF_8));

        assertThat(finding.outcome()).isEqualTo(outcome);
        assertThat(finding.detail().toString()).contains(detail);
        assertThat(finding.answer() != null).isEqualTo(outcome == QueryOutcome.ANSWERED);
    }
}
