package pingpong.gateway.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Api.each;
import static pingpong.gateway.testing.Api.orderPath;
import static pingpong.gateway.testing.Workbooks.row;

import java.time.LocalDateTime;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.web.util.UriUtils;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.Workbooks;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class ImportApiTest extends ApiCalls {
    private static final String CHINESE = "kind=exchange&zone=Asia/Shanghai&map=订单号:orderNo&map=客户编号:client_id"
            + "&map=状态:status&ignore=店铺&mapStatus=成功:SUCCESS&mapStatus=失败:FAILED";

    @Test
    void aChineseExportImportsUneditedAndItsResultsDoNotRunAgain() {
        JsonNode summary = csv(CHINESE, "订单号,客户编号,店铺,状态\n'" + orderNo + ",c1,旗舰店,成功\n");
        gateway.push(Push.exchange(orderNo, "SUCCESS", "1", "USD"));

        assertThat(summary.path("created").asInt()).isOne();
        assertThat(summary.path("ignored").toString()).isEqualTo("[\"The column 店铺\"]");
        gateway.awaitOutcomes(orderNo, "DUPLICATE");
    }

    @Test
    void withoutAMappingTheErrorsSayHowToGiveOne() {
        JsonNode summary = csv("kind=exchange", "orderNo,店铺,status\nP1,旗舰店,\nP2,,成功\n");

        assertThat(summary.at("/errors/0/error").asString()).contains("has no field 店铺", "ignore=店铺");
        assertThat(summary.at("/errors/1/error").asString()).contains("mapStatus");
    }

    @Test
    void jsonLinesAreMappedToo() {
        String line = "{\"订单号\":\"%s\",\"fields\":{\"客户编号\":\"c1\"},\"店铺\":[1],\"状态\":\"失败\"}".formatted(orderNo);

        send(CHINESE, line.getBytes(UTF_8), "application/x-ndjson").is(200);

        assertThat(reader.read(order).path("status").asString()).isEqualTo("FAILED");
    }

    @Test
    void aWorkbookImportsAndACurrencyMayBeInLowerCase() {
        byte[] file = Workbooks.of(workbook -> {
            Worksheet sheet = workbook.newWorksheet("一月");
            row(sheet, 0, "订单导出");
            row(sheet, 1, "订单号", "客户编号", "状态", "Sell Amount", "Sell Currency", "Buy Currency", "Placed At");
            row(sheet, 2, orderNo, "c1", null, 599.8, "usd", "CNY", LocalDateTime.parse("2024-01-16T18:03:20"));
            row(sheet, 3, 1.82553e18, "c1");
        });

        JsonNode summary = send(CHINESE, file, Workbooks.TYPE).is(200);
        gateway.push(Push.exchange(orderNo, "SUCCESS", "599.80", "USD"));

        assertThat(each(summary.path("errors"), "row")).containsExactly("4");
        assertThat(each(summary.path("errors"), "sheet")).containsExactly("一月");
        assertThat(reader.read(order).at("/fields/sell_currency").asString()).isEqualTo("USD");
        assertThat(reader.read(order).path("placedAt").asString()).isEqualTo("2024-01-16T10:03:20Z");
        gateway.awaitOutcomes(orderNo, "ROUTED");
    }

    @Test
    void aFileThatIsNoWorkbookIsRefusedWhole() {
        send("kind=exchange", "orderNo\nP1".getBytes(UTF_8), Workbooks.TYPE).isProblem(400, "not an XLSX");
    }

    @Test
    void aDryRunSaysWhatTheImportWillAndChangesNothing() {
        gateway.push(Push.exchange(orderNo, "SUCCESS", "1", "USD"));
        gateway.awaitOutcomes(orderNo, "HELD UNREGISTERED");
        orderService.put(order + "-old", expecting("1")).is(201);
        String between =
                IntStream.range(0, 200).mapToObj(n -> "NO-" + n + ",c1,1,\n").collect(Collectors.joining());
        String file =
                ("orderNo,client_id,sell_currency,buy_currency,sell_amount,status\nNO,c1,1,\nNO-old,c1,2,\nNO-0,c1,1,FAILED\n"
                                + between + "NO,c1,1,\nNO-1,c1,2,\nNO-0,c1,1,SUCCESS\nNO-2,c1,1,FAILED\n")
                        .replace(",c1,", ",c1,USD,CNY,")
                        .replace("NO", orderNo);

        JsonNode rehearsed = csv("kind=exchange&dryRun=true", file);

        gateway.awaitEmptyInbox();
        assertThat(gateway.outcomes(orderNo)).containsExactly("HELD UNREGISTERED");
        assertThat(reader.get(order + "-0").status()).isEqualTo(404);
        assertThat(each(rehearsed.path("errors"), "row")).containsExactly("3", "206", "207");
        assertThat(rehearsed.path("settled").asInt()).isOne();
        assertThat(rehearsed).isEqualTo(((ObjectNode) csv("kind=exchange", file)).put("dryRun", true));
        gateway.awaitOutcomes(orderNo, "ROUTED");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1705399380123", "'1705399380123", "2024-01-16 18:03:00.123", "20240116180300123"})
    void aReviewsTimeIsReadToTheMillisecond(String finished) {
        csv("kind=kyc&zone=Asia/Shanghai", "client_id,status,finished\n" + orderNo + ",APPROVED," + finished);

        gateway.push(Push.kyc(orderNo, "APPROVED", 1705399380123L));

        gateway.awaitOutcomes(orderNo, "DUPLICATE");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"202401161803", "20240116180300", "1705399380", "45307.75", "1705399380123456", "9705399380123"})
    void aReviewsTimeThatCannotBePingPongsIsRefused(String finished) {
        JsonNode summary =
                csv("kind=kyc&zone=Asia/Shanghai", "client_id,status,finished\n" + orderNo + ",APPROVED," + finished);

        assertThat(summary.at("/errors/0/error").asString()).startsWith("finished is '" + finished);
        assertThat(reader.get(orderPath("kyc", orderNo)).status()).isEqualTo(404);
    }

    private JsonNode csv(String query, String file) {
        return send(query, file.getBytes(UTF_8), "text/csv").is(200);
    }

    private Api.Answer send(String query, byte[] file, String type) {
        return orderService.call(
                "POST", "/api/orders/import?" + UriUtils.encodeQuery(query, UTF_8), file, "Content-Type", type);
    }
}
