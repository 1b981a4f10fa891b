package pingpong.gateway.books.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pingpong.gateway.books.table.ColumnMapping.NONE;
import static pingpong.gateway.books.table.Tables.csv;
import static pingpong.gateway.testing.Workbooks.row;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CsvTableTest {
    private static final ColumnMapping CHINESE = ColumnMapping.parse(
            List.of("订单号:orderNo", "金额(USD):sell_amount", "状态：status"), List.of("*"), List.of("成功:success", "待处理:"));

    @Test
    void titlesTotalsAndRepeatedHeadingsAreNoOrders() throws IOException {
        String file = """
                "一月" 对账单
                订单号：,全部

                ,订单号,"店铺, 分店",金额（USD）,"状
                态"
                0,P1,甲,1.50,成功
                ,订单号,店铺,金额（USD）,"状
                态"
                1,P2,乙,2,待处理
                ,合计：,,3.50,
                """;

        assertThat(csv(file, CHINESE))
                .containsExactly(
                        "5 {orderNo=P1, sell_amount=1.50, status=SUCCESS}",
                        "7 {orderNo=P2, sell_amount=2}",
                        "The column 1",
                        "The column 店铺, 分店",
                        "Row 8, which holds totals");
    }

    @Test
    void aCustomerCalledTotalIsNoRowOfTotals() throws IOException {
        assertThat(csv("client_id,orderNo\nTotal,P1\n", NONE)).containsExactly("2 {client_id=Total, orderNo=P1}");
    }

    @Test
    void aMappedHeadingThatIsNotThereRefusesTheFile() {
        assertThatThrownBy(() -> csv("标题\n订单号,金额(USD),狀態\nP1,1,成功\n", CHINESE))
                .hasMessageContaining("map names 状态")
                .hasMessageEndingWith("订单号, 金额(USD), 狀態");
    }

    @Test
    void ignoringAllUnknownColumnsDoesNotHideAnUnquotedDelimiter() throws IOException {
        assertThat(csv("订单号,状态,金额(USD),\nP1,成功,1,234.50\n", CHINESE))
                .singleElement()
                .asString()
                .contains("Column 4 has a value but no name");
    }

    @Test
    void columnsThatDisagreeAreRefusedUntilOneIsIgnored() throws IOException {
        String file = "orderNo,Rate,Rate %\nP1,7.1,710\n";

        assertThat(csv(file, NONE).get(0)).contains("Two columns give rate");
        assertThat(csv(file, ColumnMapping.parse(List.of(), List.of("rate %"), List.of())))
                .containsExactly("2 {orderNo=P1, rate=7.1}", "The column Rate %");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            orderNo             |             | Write it as <heading>:<field>
            a:amount            |             | the fields are orderNo, partner_order_id
            成功:SUCCESS        |             | use mapStatus
            a:rate,A:client_id  |             | two meanings
                                | 成功:PAID   | the statuses are SUCCESS, FAILED, PROCESSING
                                | y:SUCCESS,Y:FAILED | two meanings
            """)
    void aMappingThatMakesNoSenseIsRefused(String map, String mapStatus, String cause) {
        assertThatThrownBy(() -> csv("orderNo\n", ColumnMapping.parse(list(map), List.of(), list(mapStatus))))
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            '2234567890123456789 | 2234567890123456789
            '2234567890123450000 | 2234567890123450000
            `2234567890123456789 | 2234567890123456789
            'P1001               | P1001
            '007'                | 007
            ="007"               | 007
            '=A1                 | =A1
            ''t Hooft            | 't Hooft
            't Hooft             | 't Hooft
            '1,000               | 1,000
            """)
    void aSpreadsheetsGuardIsNoPartOfTheValue(String written, String value) throws IOException {
        assertThat(csv("orderNo;client_id\n" + written + ";" + written, NONE))
                .containsExactly("2 {orderNo=" + value + ", client_id=" + value + "}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"1825530000000000000;1", "1,825,530;1", "1001.0;1", "#N/A;1", "P1;########", "P1;1.23457E+11"})
    void whatASpreadsheetHasSpoiltIsRefused(String row) throws IOException {
        assertThat(csv("orderNo;sell_amount\n" + row, NONE))
                .singleElement()
                .asString()
                .contains("a spreadsheet");
    }

    @Test
    void aLongIdMayEndInZerosWhereOthersKeptTheirDigits() throws IOException {
        assertThat(csv("orderNo\n2234567890123459999\n2234567890123460000", NONE))
                .endsWith("3 {orderNo=2234567890123460000}");
    }

    private static List<String> list(String values) {
        return values == null ? List.of() : List.of(values.split(","));
    }
}
