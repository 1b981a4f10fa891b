package pingpong.gateway.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import pingpong.gateway.testing.TestPostgres;

/**
 * Run by ./mvnw -Pbenchmark. It fails on a lost or doubled row, never on a speed; see docs/maintainers/performance.md.
 */
class Benchmark {
    private static final int ROUNDS = Integer.getInteger("benchmark.rounds", 3);
    private static final boolean SHORT = Boolean.getBoolean("benchmark.short");
    private static final String PARTS = System.getProperty("benchmark.parts", "start,answers,orders,stalls");
    private static final boolean TARGETS_ONLY = Boolean.getBoolean("benchmark.targets-only");

    private final Figures figures = new Figures();

    @TempDir
    Path folder;

    @Test
    void measure() throws Exception {
        if (PARTS.contains("start")) {
            new StartUp(figures, folder, 3).measure();
        }
        if (PARTS.contains("answers")) {
            answers();
        }
        try (Sink sink = new Sink()) {
            if (PARTS.contains("orders")) {
                wholeOrders(sink);
            }
            if (PARTS.contains("stalls")) {
                stalls(sink);
            }
        }
    }

    /** What a run has measured is kept even if a later part fails. */
    @AfterEach
    void report() throws IOException {
        System.out.println(figures.summary());
        Files.writeString(Path.of("target/benchmark.txt"), figures.summary());
    }

    private void wholeOrders(Sink sink) throws Exception {
        WholeOrders orders = new WholeOrders(figures, sink, ROUNDS);
        TestPostgres own = TestPostgres.create();
        try (Node node = delivering(sink, folder, own, Map.of())) {
            orders.againstTheOutbox(node, new History(connected(own)), !SHORT);
            if (SHORT || TARGETS_ONLY) {
                return;
            }
            orders.withASecondNode(node, () -> delivering(sink, folder, own, Map.of()));
        }
        // The sink takes the spans too, and finds no order in them.
        try (Node plain = delivering(sink, folder, TestPostgres.create(), Map.of());
                Node traced = delivering(
                        sink,
                        folder,
                        TestPostgres.create(),
                        Map.of("MANAGEMENT_OPENTELEMETRY_TRACING_EXPORT_OTLP_ENDPOINT", sink.url()))) {
            orders.withTracing(plain, traced);
        }
    }

    private void stalls(Sink sink) throws Exception {
        Path own = Files.createDirectory(folder.resolve("stalls"));
        Stalls.writeRoutes(own);
        TestPostgres empty = TestPostgres.create();
        try (Node node = delivering(sink, own, empty, Map.of())) {
            new Stalls(figures, sink, node, empty).measure();
        }
    }

    private static Node delivering(Sink sink, Path folder, TestPostgres database, Map<String, String> more)
            throws IOException {
        Map<String, String> settings = new HashMap<>(more);
        settings.put("GATEWAY_FORWARD_TO", sink.url());
        settings.put("GATEWAY_KINDS_TRANSFER_EVENTTYPES", Transfers.EVENT_TYPE);
        return new Node(folder, database, database.sql(), options(), settings);
    }

    private void answers() throws IOException {
        TestPostgres database = TestPostgres.create();
        JdbcClient sql = connected(database);
        try (PeerProcess baseline = new PeerProcess(Baseline.class);
                Node node = new Node(folder, database, sql, options())) {
            figures.add("Start-up, s", node.startSeconds);
            System.out.println("  Memory after start-up: " + node.memory("VmRSS"));
            AnswerRuns runs = new AnswerRuns(figures, new History(sql), baseline, ROUNDS);
            runs.warmUp(node);
            runs.againstTheBaseline(node);
            System.out.println("  Most memory with the default heap: " + node.memory("VmHWM"));
            if (SHORT) {
                return;
            }
            runs.withAHistory(node);
        }
        try (Node node = new Node(folder, database, sql, List.of("-Xmx256m"))) {
            new SmallHeap(figures, node, sql).measure();
        }
    }

    /** On one connection, so that asking whether a run is over costs the server little. */
    private static JdbcClient connected(TestPostgres database) {
        Map<String, String> login = database.settings();
        return JdbcClient.create(new SingleConnectionDataSource(
                database.url(),
                login.get("spring.datasource.username"),
                login.get("spring.datasource.password"),
                true));
    }

    private static List<String> options() {
        return Stream.of(System.getProperty("benchmark.jvm", "").split(" "))
                .filter(option -> !option.isEmpty())
                .toList();
    }
}
