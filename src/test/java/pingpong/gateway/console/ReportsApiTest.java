package pingpong.gateway.console;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Api.WHY;
import static pingpong.gateway.testing.Api.each;
import static pingpong.gateway.testing.Api.orderPath;

import java.io.IOException;
import java.io.StringReader;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Push;
import tools.jackson.databind.JsonNode;

class ReportsApiTest extends ApiCalls {
    @Test
    void theCsvListsWhatDoesNotReconcileAndKeepsAFormulaAsText() throws IOException {
        Instant from = gateway.clock().instant();
        orderService.put(orderPath("exchange", "=1+1"), """
                {"fields": {"client_id": "1234567890123456789", "sell_amount": "0.10", "sell_currency": "USD", "buy_currency": "CNY"}}""").is(201);
        mismatch(orderNo + "-held");
        admin.post(mismatch(orderNo + "-released") + "/release", WHY).is(202);
        orderService.put(order, expecting("599.80")).is(201);
        gateway.push(Push.exchange(orderNo, "SUCCESS", "599.8", "USD"));
        gateway.awaitDeliveries(orderNo, "payments DELIVERED");
        gateway.awaitDeliveries(orderNo + "-released", "payments DELIVERED");

        Api.Answer csv = reader.get("/api/reconciliation.csv?kind=exchange&from=" + from);

        assertThat(csv.header("Content-Type")).startsWith("text/csv");
        assertThat(csv.http().body()).startsWith("\uFEFFkind,");
        List<CSVRecord> rows = CSVFormat.RFC4180
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(csv.http().body()))
                .getRecords();
        assertThat(rows.stream()
                        .map(row -> Stream.of("order_no", "problems", "expected_sell_amount", "received_sell_amount")
                                .map(row::get)
                                .collect(Collectors.joining("|"))))
                .containsExactly(
                        "'=1+1|NO_RESULT|0.10|",
                        orderNo + "-held|HELD_MISMATCH NO_RESULT|599.80|599.79",
                        orderNo + "-released|RELEASED_MISMATCH|599.80|599.79");
        assertThat(rows.get(0).get("expected_client_id")).isEqualTo("'1234567890123456789");
        reader.get("/api/reconciliation.csv?kind=exchnage").isProblem(400, "kind must be one of");
    }

    @Test
    void aRefusalBehindAProxyNamesBothAddressesAndTheSetting() {
        Push push = Push.account(orderNo, "SUCCESS");
        push.signedFor = "https://other.example/pp/callback";
        push.extraHeaders.putAll(Map.of("x-forwarded-host", "other.example", "x-original-uri", "/pp/callback"));
        assertThat(gateway.post(push).statusCode()).isEqualTo(400);

        JsonNode refusal = reader.read("/api/refusals").at("/items/0");
        assertThat(refusal.path("cause").stringValue())
                .contains("signed for other.example/pp/callback, arrived as 127.0.0.1");
        assertThat(refusal.path("remedy").stringValue()).contains("PINGPONG_PUBLIC_URLS");
    }

    @Test
    void theOverviewAndItsChartCountWhatHappened() {
        JsonNode before = reader.read("/api/activity?range=week");
        mismatch(orderNo);
        gateway.push(job(orderNo + "-job", "crm"));
        gateway.awaitDeliveries(orderNo + "-job", "crm DELIVERED");

        awaitAnswer(
                "/api/activity?range=week",
                after -> Map.of("received", 2, "delivered", 1, "held", 1).entrySet().stream()
                        .allMatch(
                                more -> total(after, more.getKey()) >= total(before, more.getKey()) + more.getValue()));
        JsonNode overview = awaitAnswer(
                "/api/overview", now -> each(now.path("held"), "reason").contains("MISMATCH"));
        assertThat(each(overview.path("handlers"), "name")).contains("crm", "payments");
        assertThat(overview.at("/polling/enabled").asBoolean()).isFalse();
        assertThat(overview.at("/nodes/0/differs").asBoolean()).isFalse();
    }

    @Test
    void theNodeWhoseRoutesAreNotThoseOfTheOthersIsMarked() {
        gateway.sql().sql("""
                INSERT INTO gateway.node (id, host, started_at, seen_at, rules)
                SELECT 'twin', 'twin', gateway.now(), gateway.now(), (SELECT rules FROM gateway.node ORDER BY seen_at DESC LIMIT 1)
                UNION SELECT 'odd', 'odd', gateway.now(), gateway.now(), 'other'""").update();
        try {
            assertThat(reader.read("/api/overview")
                            .path("nodes")
                            .valueStream()
                            .filter(node -> node.path("differs").asBoolean()))
                    .extracting(node -> node.path("host").stringValue())
                    .containsExactly("odd");
        } finally {
            gateway.sql()
                    .sql("DELETE FROM gateway.node WHERE id IN ('twin', 'odd')")
                    .update();
        }
    }

    private static long total(JsonNode chart, String series) {
        return chart.path("points")
                .valueStream()
                .mapToLong(point -> point.path(series).asLong())
                .sum();
    }
}
