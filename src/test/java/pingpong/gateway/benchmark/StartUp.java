package pingpong.gateway.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import pingpong.gateway.testing.GatewayJar;
import pingpong.gateway.testing.TestPostgres;

/** The time until a gateway on an empty database says that it has started. */
record StartUp(Figures figures, Path folder, int rounds) {
    void measure() throws IOException {
        Path extracted = GatewayJar.extract(GatewayJar.JAR);
        Path archive = folder.resolve("classes.jsa");
        seconds(extracted, "-XX:ArchiveClassesAtExit=" + archive);
        for (int n = 0; n < rounds; n++) {
            figures.add("Start-up, s", seconds(GatewayJar.JAR));
            figures.add(
                    "Start-up when extracted, with a class archive, s",
                    seconds(extracted, "-XX:SharedArchiveFile=" + archive));
        }
    }

    private double seconds(Path jar, String... jvmOptions) throws IOException {
        String[] database = TestPostgres.create().arguments();
        long start = System.nanoTime();
        try (GatewayJar gateway = new GatewayJar(
                jar, List.of(jvmOptions), folder, Map.of("GATEWAY_ADMIN_PASSWORD", "benchmark"), database)) {
            gateway.awaitStarted();
            return (System.nanoTime() - start) / 1e9;
        }
    }
}
