package pingpong.gateway.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.GatewayJar;
import pingpong.gateway.testing.TestPostgres;

/** A receiver to compare with, in a JVM and a database of its own, on the gateway's server. */
final class PeerProcess implements AutoCloseable {
    final TestPostgres database = TestPostgres.create();
    final int port = GatewayJar.freePort();
    private final Process process;

    PeerProcess(Class<?> main, String... settings) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                main.getName(),
                "--server.address=127.0.0.1",
                "--server.port=" + port,
                "--server.tomcat.max-keep-alive-requests=-1",
                "--server.tomcat.accept-count=1000",
                "--spring.datasource.hikari.maximum-pool-size=" + Integer.getInteger("baseline.pool", 32)));
        command.addAll(List.of(settings));
        database.settings().forEach((name, value) -> command.add("--" + name + "=" + value));
        Path log = Path.of("target", main.getSimpleName().toLowerCase(Locale.ROOT) + ".log");
        process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        Gateway.await()
                .atMost(Duration.ofMinutes(2))
                .until(() -> Files.readString(log).contains("Started " + main.getSimpleName()));
    }

    /** For the {@link Baseline}. Each run begins on an empty table, which is its best case. */
    Node.Run run(RunLength length) throws IOException {
        database.sql().sql("TRUNCATE received").update();

        CpuTime cpu = new CpuTime(pid());
        Answers answers = new Load(port, length).closedLoop(Load.CONNECTIONS);
        int count = answers.all();
        Map<String, Double> spent = cpu.spentOnEachOf(count);
        assertThat(answers.accepted()).isEqualTo(count);
        assertThat(database.sql()
                        .sql("SELECT count(*) FROM received")
                        .query(Integer.class)
                        .single())
                .isEqualTo(count);
        return new Node.Run(answers, answers.perSecond(), spent);
    }

    long pid() {
        return process.pid();
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
