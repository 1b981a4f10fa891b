package pingpong.gateway.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.math.BigDecimal;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.util.DigestUtils;
import pingpong.gateway.books.table.CsvWriter;
import pingpong.gateway.books.table.TableWriter;
import pingpong.gateway.books.table.XlsxWriter;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.GatewayJar;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.TestPostgres;
import pingpong.gateway.testing.Workbooks;
import tools.jackson.databind.JsonNode;

/** Run by ./mvnw -Pbenchmark -Dbenchmark=BooksBenchmark. It fails on a wrong sum or count, never on a speed. */
class BooksBenchmark {
    private static final int LARGE = Integer.getInteger("benchmark.results", 1_000_000);
    private static final int SMALL = LARGE / 50;
    private static final String DECEMBER = "?kind=transfer&zone=Asia/Shanghai&from=2025-12-01&to=2026-01-01";
    private static final String JANUARY = "?kind=transfer&zone=Asia/Shanghai&from=2026-01-01&to=2026-02-01";
    private static final List<String> CURRENCIES = List.of("USD", "EUR", "CNH");

    /** Order n has the MD5 of n as its number, and n cents as its amount. Payloads are left out: no report reads them. */
    private static final String ADD = """
            WITH past AS (
                SELECT nextval('gateway.payload_id_seq') AS payload, nextval('gateway.orders_id_seq') AS id, n,
                       :start::timestamptz + interval '30 days' * (n - :first) / :count AS at,
                       format('{"client_id":"c%s","currency":"%s","amount":"%s"}',
                              n / 10, (ARRAY['USD', 'EUR', 'CNH'])[n % 3 + 1], round(n / 100.0, 2)) AS fields
                FROM generate_series(:first::int, :first::int + :count::int - 1) n),
            orders AS (
                INSERT INTO gateway.orders (id, kind, order_no, created_at, placed_at, expected, status, results)
                OVERRIDING SYSTEM VALUE SELECT id, 'transfer', md5(n::text), at, at, fields, 'SUCCESS', 1 FROM past),
            notifications AS (
                INSERT INTO gateway.notification (id, received_at, judged_at, source, outcome, event_type, order_id, status)
                SELECT payload, at, at, 'PUSH', 'ROUTED', 'TRANSFER', id, 'SUCCESS' FROM past),
            results AS (
                INSERT INTO gateway.result (order_id, status, occurrence, sequence, event_id, event_type, source,
                                            notification_id, created_at, fields, message)
                SELECT id, 'SUCCESS', 0, 1, md5(id::text), 'TRANSFER', 'PUSH', payload, at, fields, repeat('x', 800) FROM past)
            INSERT INTO gateway.delivery (handler, order_id, sequence, created_at, state, queued_at, due_at, attempts, finished_at)
            SELECT 'payments', id, 1, at, 'DELIVERED', at, at, 1, at FROM past
            """;

    private final Figures figures = new Figures();
    private final TestPostgres database = TestPostgres.create();
    private final JdbcClient sql = database.sql();
    private Api api;

    @TempDir
    Path folder;

    @Test
    void measure() throws Exception {
        String[] settings = database.arguments();
        Map<String, String> environment =
                Map.of("GATEWAY_FORWARD_TO", "log:results?level=OFF", "GATEWAY_ADMIN_PASSWORD", Gateway.ADMIN_PASSWORD);
        try (GatewayJar jar = new GatewayJar(
                        List.of("-Xmx256m", "-XX:+ExitOnOutOfMemoryError"), folder, environment, settings)
                .awaitStarted()) {
            api = Api.admin(URI.create("http://127.0.0.1:" + jar.managementPort));
            add("2025-12-01T00:00+08", LARGE, SMALL);
            smallMonth("Warming up");
            smallMonth("Small month alone");
            add("2026-01-01T00:00+08", 0, LARGE);
            smallMonth("Small month beside the large one");
            largeMonth();
            fourAtOnce();
        }
        System.out.println(figures.summary());
        Files.writeString(Path.of("target/benchmark-books.txt"), figures.summary());
    }

    private void add(String start, int first, int count) {
        sql.sql(ADD)
                .param("start", start)
                .param("first", first)
                .param("count", count)
                .update();
        sql.sql("VACUUM ANALYZE").update();
        sql.sql("CHECKPOINT").update();
    }

    private void smallMonth(String name) throws Exception {
        Path statement = statement(false, LARGE, SMALL);
        for (int round = 0; round < 3; round++) {
            timed(name + ": totals", request("/api/totals" + DECEMBER + "&by=day"));
            assertThat(count(timed(name + ": CSV", request("/api/results.csv" + DECEMBER)), "\n"))
                    .isEqualTo(SMALL + 1);
            compare(name + ": compare", DECEMBER, statement, SMALL);
        }
    }

    private void largeMonth() throws Exception {
        JsonNode totals = Json.EXACT.readTree(timed("Large month: totals", request("/api/totals" + JANUARY + "&by=day"))
                .toFile());
        Map<String, Long> cents = new HashMap<>();
        totals.path("items")
                .forEach(day -> cents.merge(
                        day.path("currency").stringValue(),
                        new BigDecimal(day.path("sum").stringValue())
                                .movePointRight(2)
                                .longValueExact(),
                        Long::sum));
        assertThat(cents)
                .isEqualTo(IntStream.range(0, LARGE)
                        .boxed()
                        .collect(Collectors.groupingBy(n -> CURRENCIES.get(n % 3), Collectors.summingLong(n -> n))));
        assertThat(count(timed("Large month: JSON", request("/api/results" + JANUARY)), "\"eventId\""))
                .isEqualTo(LARGE);
        assertThat(count(timed("Large month: CSV", request("/api/results.csv" + JANUARY)), "\n"))
                .isEqualTo(LARGE + 1);
        try (ZipFile workbook = new ZipFile(timed("Large month: XLSX", request("/api/results.xlsx" + JANUARY))
                .toFile())) {
            assertThat(count(workbook.getInputStream(workbook.getEntry("xl/worksheets/sheet1.xml")), "</row>"))
                    .isEqualTo(Math.min(LARGE + 1, Worksheet.MAX_ROWS));
        }
        History history = new History(sql);
        long before = history.bytes();
        compare("Large month: compare CSV", JANUARY, statement(false, 0, LARGE), LARGE);
        figures.add("Large month: disk for one comparison, MB", (history.bytes() - before) / 1e6);
        String kept =
                "/api/statements/" + compare("Large month: compare XLSX", JANUARY, statement(true, 0, LARGE), LARGE);
        timed("Large month: a page of findings", request(kept + "/findings?finding=ONLY_IN_GATEWAY"));
        timed("Large month: a page of those that agree", request(kept + "/findings?finding=AGREES"));
        timed("Large month: findings as CSV", request(kept + "/findings.csv"));
        timed(
                "Large month: erase the findings",
                request(kept + "/erase").POST(HttpRequest.BodyPublishers.ofString(Api.WHY)));
    }

    private void fourAtOnce() {
        List<CompletableFuture<HttpResponse<Void>>> exports = IntStream.range(0, 4)
                .mapToObj(n -> Push.HTTP.sendAsync(
                        request("/api/results.csv" + JANUARY.replace("02-01", "01-08"))
                                .build(),
                        HttpResponse.BodyHandlers.discarding()))
                .toList();
        List<Double> overviews = new ArrayList<>();
        Gateway.await()
                .atMost(Duration.ofMinutes(15))
                .pollInterval(Duration.ofSeconds(1))
                .until(() -> {
                    long start = System.nanoTime();
                    api.read("/api/overview");
                    overviews.add((System.nanoTime() - start) / 1e6);
                    return exports.stream().allMatch(CompletableFuture::isDone);
                });
        figures.add("Four exports at once: those that got 200", (double) exports.stream()
                .filter(export -> export.join().statusCode() == 200)
                .count());
        figures.add("Four exports at once: median overview, ms", Figures.median(overviews));
        figures.add("Four exports at once: slowest overview, ms", Collections.max(overviews));
    }

    /** Of each thousand orders, one differs by a cent, one is missing, one stands twice and one has a stranger after it. */
    private Path statement(boolean workbook, int first, int count) throws IOException {
        Path file = folder.resolve(workbook ? "statement.xlsx" : "statement.csv");
        List<String> headings = List.of("orderNo", "status", "currency", "amount");
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            TableWriter table = workbook
                    ? new XlsxWriter(out, "Statement", headings, ZoneOffset.UTC)
                    : new CsvWriter(new OutputStreamWriter(out, UTF_8), headings, ZoneOffset.UTC);
            for (int n = first; n < first + count; n++) {
                String orderNo = DigestUtils.md5DigestAsHex(String.valueOf(n).getBytes(UTF_8));
                List<String> rows = switch (n % 1000) {
                    case 1 -> List.of();
                    case 2 -> List.of(orderNo, orderNo);
                    case 3 -> List.of(orderNo, "stranger-" + n);
                    default -> List.of(orderNo);
                };
                for (String number : rows) {
                    table.text(number);
                    table.text("SUCCESS");
                    table.text(CURRENCIES.get(n % 3));
                    table.number(
                            BigDecimal.valueOf(n % 1000 == 0 ? n + 1 : n, 2).toPlainString());
                    table.endRow();
                }
            }
            table.finish();
        }
        return file;
    }

    private String compare(String name, String period, Path statement, int orders) throws Exception {
        JsonNode comparison = Json.EXACT.readTree(timed(
                        name,
                        request("/api/statements" + period)
                                .header(
                                        "Content-Type",
                                        statement.toString().endsWith("csv") ? "text/csv" : Workbooks.TYPE)
                                .POST(HttpRequest.BodyPublishers.ofFile(statement)))
                .toFile());
        int each = orders / 1000;
        assertThat(comparison.path("counts").valueStream().map(JsonNode::asInt))
                .containsExactly(orders - 2 * each, each, each, each, each);
        return comparison.path("id").stringValue();
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(api.base() + path)).header("Authorization", api.authorization());
    }

    private Path timed(String name, HttpRequest.Builder request) throws Exception {
        Path answer = folder.resolve("answer");
        Files.deleteIfExists(answer);
        long start = System.nanoTime();
        int status = Push.HTTP
                .send(request.build(), HttpResponse.BodyHandlers.ofFile(answer))
                .statusCode();
        figures.add(name + ", s", (System.nanoTime() - start) / 1e9);
        assertThat(status).as(name).isLessThan(300);
        if (Files.size(answer) > 50e6) {
            figures.add(name + ", MB", Files.size(answer) / 1e6);
        }
        return answer;
    }

    private static long count(Path file, String text) throws IOException {
        return count(Files.newInputStream(file), text);
    }

    private static long count(InputStream content, String text) {
        try (Scanner scanner = new Scanner(content, UTF_8).useDelimiter(Pattern.compile(text, Pattern.LITERAL))) {
            long found = 0;
            for (; scanner.hasNext(); scanner.next()) {
                found++;
            }
            // What follows the last one is a piece too, unless the content ends with the text.
            return text.equals("\n") ? found : found - 1;
        }
    }
}
