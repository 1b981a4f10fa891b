package pingpong.gateway.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Gateway.await;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.GatewayJar;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.TestPostgres;

/** The packaged jar as shipped, with handlers that do nothing, and the runs that are made on it. */
final class Node implements AutoCloseable {
    static final String ADMIN = "Basic " + Base64.getEncoder().encodeToString("admin:benchmark".getBytes(UTF_8));
    static final String REASON = "{\"reason\": \"benchmark\"}";
    private static final String UNFINISHED = """
            SELECT EXISTS (SELECT FROM gateway.inbox)
                OR (SELECT min(due_at) FROM gateway.delivery WHERE handler = ? AND state = 'PENDING') IS NOT NULL
            """;
    private static final String DELIVERED_SINCE = """
            SELECT count(*) FROM gateway.delivery WHERE id > ? AND handler = 'accounts' AND state = 'DELIVERED'
            """;
    private static final String LATENCY = """
            SELECT percentile_disc(0.99) WITHIN GROUP (ORDER BY 1000 * extract(epoch FROM finished_at - received_at))
            FROM gateway.delivery d JOIN gateway.notification n USING (order_id) WHERE d.id > ?
            """;

    final double startSeconds;
    final GatewayJar jar;
    private final JdbcClient sql;

    /** @param delivered results a second, from the first request to the last delivery */
    record Run(Answers answers, double delivered, Map<String, Double> cpu) {}

    Node(Path folder, TestPostgres database, JdbcClient sql, List<String> jvmOptions) throws IOException {
        this(folder, database, sql, jvmOptions, Map.of());
    }

    Node(Path folder, TestPostgres database, JdbcClient sql, List<String> jvmOptions, Map<String, String> settings)
            throws IOException {
        Map<String, String> environment = new HashMap<>(
                Map.of("GATEWAY_FORWARD_TO", "log:results?level=OFF", "GATEWAY_ADMIN_PASSWORD", "benchmark"));
        environment.putAll(settings);
        // The runs of answers and of judging push accounts that nobody has registered.
        List<String> arguments = new ArrayList<>(List.of(database.arguments()));
        arguments.add("--gateway.kinds.va-application.unregistered=deliver");
        this.sql = sql;
        long start = System.nanoTime();
        jar = new GatewayJar(jvmOptions, folder, environment, arguments.toArray(String[]::new)).awaitStarted();
        startSeconds = (System.nanoTime() - start) / 1e9;
    }

    /** Every notification that was acknowledged must be delivered. */
    Run run(RunLength length, int connections, boolean judging) throws IOException {
        long before = lastDelivery();
        if (!judging) {
            dispatch("stop()");
        }
        CpuTime cpu = new CpuTime(jar.pid());
        Answers answers = new Load(jar.port, length).closedLoop(connections);
        if (!judging) {
            dispatch("start()");
        }
        awaitDrained("accounts");
        double delivered = answers.accepted() / answers.secondsSinceItBegan();
        Map<String, Double> spent = cpu.spentOnEachOf(answers.all());
        assertThat(answers.accepted() + answers.count(503)).isEqualTo(answers.all());
        assertThat(sql.sql(DELIVERED_SINCE).param(before).query(Integer.class).single())
                .isEqualTo(answers.accepted());
        return new Run(answers, delivered, spent);
    }

    /** The 99th percentile in milliseconds, from before a notification's commit to after its handler. */
    double latency(int perSecond, int seconds) throws IOException {
        long before = lastDelivery();
        assertThat(new Load(jar.port, RunLength.of(perSecond * seconds))
                        .steady(perSecond)
                        .accepted())
                .isEqualTo(perSecond * seconds);
        awaitDrained("accounts");
        return sql.sql(LATENCY).param(before).query(Double.class).single();
    }

    /** The median in milliseconds, once it is warm. */
    double timeOf(String path) {
        return Figures.median(IntStream.range(0, 100)
                .mapToObj(n -> {
                    long start = System.nanoTime();
                    call(request(path));
                    return (System.nanoTime() - start) / 1e6;
                })
                .toList()
                .subList(50, 100));
    }

    void post(String path, String json) {
        call(request(path).POST(HttpRequest.BodyPublishers.ofString(json)));
    }

    /** Returns how many it created. */
    int importTransfers(String csv) {
        return new Api(URI.create("http://127.0.0.1:" + jar.managementPort), ADMIN)
                .post("/api/orders/import?kind=transfer", csv, "Content-Type", "text/csv")
                .is(200)
                .path("created")
                .asInt();
    }

    void awaitDrained(String handler) {
        await().atMost(Duration.ofMinutes(10))
                .pollInterval(Duration.ofMillis(100))
                .until(() ->
                        !sql.sql(UNFINISHED).param(handler).query(Boolean.class).single());
    }

    /** Linux only: VmRSS is now, VmHWM the most so far. */
    String memory(String which) throws IOException {
        Path status = Path.of("/proc/" + jar.pid() + "/status");
        return Files.notExists(status)
                ? "unknown"
                : Files.readAllLines(status).stream()
                        .filter(line -> line.startsWith(which))
                        .map(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024 + " MB")
                        .collect(Collectors.joining());
    }

    private void dispatch(String operation) {
        post("/hawtio/jolokia/", """
                {"type": "exec", "operation": "%s",
                 "mbean": "org.apache.camel:context=pingpong-gateway,type=routes,name=\\"gateway-dispatch\\""}
                """.formatted(operation));
    }

    private long lastDelivery() {
        return sql.sql("SELECT coalesce(max(id), 0) FROM gateway.delivery")
                .query(Long.class)
                .single();
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + jar.managementPort + path))
                .header("Authorization", ADMIN)
                .header("Content-Type", "application/json");
    }

    private static void call(HttpRequest.Builder request) {
        HttpResponse<String> answer = Push.send(request.build());
        assertThat(answer.statusCode()).as(answer.body()).isLessThan(300);
        assertThat(answer.body()).doesNotContain("error_type");
    }

    @Override
    public void close() {
        jar.close();
        assertThat(jar.output()).doesNotContain("OutOfMemoryError");
    }
}
