package pingpong.gateway.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Gateway.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import pingpong.gateway.testing.GatewayJar;
import pingpong.gateway.testing.TestPostgres;

/** The {@link Baseline} in a JVM and a database of its own, on the gateway's server. */
final class BaselineProcess implements AutoCloseable {
    private final TestPostgres database = TestPostgres.create();
    private final int port = GatewayJar.freePort();
    private final Process process;

    BaselineProcess() throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Baseline.class.getName(),
                "--server.address=127.0.0.1",
                "--server.port=" + port,
                "--server.tomcat.max-keep-alive-requests=-1",
                "--server.tomcat.accept-count=1000",
                "--spring.datasource.hikari.maximum-pool-size=" + Integer.getInteger("baseline.pool", 10)));
        database.settings().forEach((name, value) -> command.add("--" + name + "=" + value));
        Path log = Path.of("target/baseline.log");
        process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        await().atMost(Duration.ofMinutes(2)).until(() -> Files.readString(log).contains("Started Baseline"));
    }

    /** Each run begins on an empty table, which is the baseline's best case. */
    Answers run(int count) throws IOException {
        database.sql().sql("TRUNCATE received").update();
        Answers answers = new Load(port, count).closedLoop(Load.CONNECTIONS);
        assertThat(answers.accepted()).isEqualTo(count);
        assertThat(database.sql()
                        .sql("SELECT count(*) FROM received")
                        .query(Integer.class)
                        .single())
                .isEqualTo(count);
        return answers;
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
