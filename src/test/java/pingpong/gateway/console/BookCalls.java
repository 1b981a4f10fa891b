package pingpong.gateway.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Api.orderPath;

import java.io.IOException;
import java.io.StringReader;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.database.Sql;
import pingpong.gateway.receive.inbox.Inbox;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;

/** Gives each test a past month of its own in the shared gateway, and reads what it exports. */
abstract class BookCalls extends ApiCalls {
    static final ZoneId SHANGHAI = ZoneId.of("Asia/Shanghai");
    private static final AtomicInteger MONTHS_USED = new AtomicInteger();

    /** Every third month, so that a result just outside it is in no other test's. */
    final YearMonth month = YearMonth.of(2002, 1).plusMonths(3L * MONTHS_USED.getAndIncrement());

    final Instant start = month.atDay(1).atStartOfDay(SHANGHAI).toInstant();
    final Instant end = month.plusMonths(1).atDay(1).atStartOfDay(SHANGHAI).toInstant();
    final String period =
            "from=" + month.atDay(1) + "&to=" + month.plusMonths(1).atDay(1) + "&zone=Asia/Shanghai";

    /** Waits for the order's results, and moves them to this time. The clock is shared, so it cannot be set back. */
    void recordedAt(String number, int results, Instant at) {
        Gateway.await()
                .until(() -> gateway.sql()
                                .sql(
                                        "UPDATE gateway.result SET created_at = ? WHERE order_id IN (SELECT id FROM gateway.orders WHERE order_no = ?)")
                                .params(Sql.time(at), number)
                                .update()
                        == results);
    }

    void register(String number, String amount) {
        orderService
                .put(
                        orderPath("transfer", number),
                        "{\"client_id\": \"c1\", \"currency\": \"USD\", \"amount\": \"%s\"}".formatted(amount))
                .is(201);
    }

    static Push transfer(String number, String status, String amount) {
        return Push.of(
                "TEST_TRANSFER",
                "{\"partner_order_id\":%s,\"client_id\":\"c1\",\"status\":\"%s\"%s}"
                        .formatted(Push.quoted(number), status, ",\"currency\":\"USD\",\"amount\":" + amount));
    }

    /** PingPong's answer to a query about a transfer has neither an amount nor a currency. */
    void answered(String number) {
        String answer = "{\"data\":{\"partner_order_id\":\"%s\",\"status\":\"SUCCESS\"}}".formatted(number);
        gateway.bean(Inbox.class).addAnswer(new OrderKey("transfer", number), answer.getBytes(UTF_8));
    }

    void settled(String number, String status, String amount, Instant at) {
        register(number, amount);
        gateway.push(transfer(number, status, amount));
        recordedAt(number, 1, at);
    }

    void settled(String number, String amount) {
        settled(number, "SUCCESS", amount, start.plusSeconds(3600));
    }

    Api.Answer compare(String parameters, String csv) {
        return reader.post("/api/statements?" + period + "&" + parameters, csv, "Content-Type", "text/csv");
    }

    List<CSVRecord> csv(String path) throws IOException {
        Api.Answer answer = reader.get(path);
        assertThat(answer.status()).as(answer.http().body()).isEqualTo(200);
        assertThat(answer.header("Content-Length"))
                .isEqualTo("" + answer.http().body().getBytes(UTF_8).length);
        return CSVFormat.RFC4180
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(answer.http().body().substring(1)))
                .getRecords();
    }

    /** Read with POI, which shares no code with the writer. Each row's cells are under their headings. */
    List<Map<String, Cell>> xlsx(String path) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(reader.base() + path))
                .header("Authorization", reader.authorization())
                .build();
        List<Map<String, Cell>> rows = new ArrayList<>();
        try (XSSFWorkbook workbook = new XSSFWorkbook(Push.HTTP
                .send(request, HttpResponse.BodyHandlers.ofInputStream())
                .body())) {
            Row headings = workbook.getSheetAt(0).getRow(0);
            for (Row row : workbook.getSheetAt(0)) {
                Map<String, Cell> cells = new HashMap<>();
                row.forEach(cell ->
                        cells.put(headings.getCell(cell.getColumnIndex()).getStringCellValue(), cell));
                rows.add(cells);
            }
        }
        return rows.subList(1, rows.size());
    }
}
