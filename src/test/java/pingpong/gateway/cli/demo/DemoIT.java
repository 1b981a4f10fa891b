package pingpong.gateway.cli.demo;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.GatewayJar;
import pingpong.gateway.testing.Push;
import tools.jackson.databind.JsonNode;

class DemoIT {
    @Test
    void tellsItsStoryWhateverTheUsersSettingsThenStaysUpAndLeavesNothingBehind(@TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("application.yaml"), "gateway.kinds.exchange.confirm: query");
        Map<String, String> environment = Map.of("SPRING_DATASOURCE_URL", "jdbc:none:production");
        Path routes;

        try (GatewayJar demo = new GatewayJar(folder, environment, "demo").awaitOutput("Ctrl-C")) {
            String output = demo.output();
            assertThat(output.lines().filter(line -> line.contains(" -> ")).map(line -> line.split(" -> ")[1]))
                    .containsExactly(
                            "push ROUTED; ERP booked 377.58",
                            "push ROUTED, push DUPLICATE, push DUPLICATE; ERP booked 377.58",
                            "forgery refused (WRONG_SIGNATURE), push ROUTED; ERP booked 377.58",
                            "477.58 is not 377.58: push HELD MISMATCH, query ROUTED; ERP booked 377.58",
                            "query ROUTED; ERP booked 377.58",
                            "push ROUTED; 2 attempts failed, then the ERP booked 377.58",
                            "100.00 is not 1000.00: push HELD MISMATCH, query HELD MISMATCH; ERP booked nothing",
                            "XX00FORGED0000 is not XX00GENUINE0000: push HELD CONFLICT, query ROUTED; ERP booked XX00GENUINE0000");
            Api console = new Api(URI.create(find("Console +(\\S+)/hawtio/", output)), null)
                    .as("admin", find("user admin, password (\\S+)", output));
            assertThat(Api.each(console.read("/api/notifications?outcome=HELD").path("items"), "orderNo"))
                    .containsExactlyInAnyOrder("DEMO-4", "DEMO-7", "DEMO-7", "DEMO-8");
            routes = Path.of(find("Routes +(.+?) +\\(", output));
            assertThat(routes.resolve("router.yaml")).exists();

            Push.send(HttpRequest.newBuilder(URI.create(find("curl (\\S+)", output)))
                    .POST(HttpRequest.BodyPublishers.ofString(find("-d '(.+)'", output)))
                    .build());
            demo.awaitOutput("\"orderNo\":\"P1\",\"status\"");
            theDisputedTransferWaitsForAPerson(demo, console);
        }

        assertThat(routes.getParent()).doesNotExist();
        assertThat(folder.toFile().list()).containsExactly("application.yaml");
    }

    private static void theDisputedTransferWaitsForAPerson(GatewayJar demo, Api console) throws Exception {
        String delivered = "\"orderNo\":\"DEMO-7\"";
        assertThat(demo.output()).doesNotContain(delivered);
        String push = console.read("/api/notifications?orderNo=DEMO-7")
                .path("items")
                .valueStream()
                .filter(held -> held.path("source").asString().equals("PUSH"))
                .findFirst()
                .orElseThrow()
                .path("id")
                .asString();

        console.post("/api/notifications/" + push + "/release", Api.WHY).is(202);

        JsonNode result = Json.EXACT.readTree(find(
                "The ERP got (.*" + delivered + ".*)",
                demo.awaitOutput(delivered).output()));
        assertThat(result.path("released").asBoolean()).isTrue();
        assertThat(result.at("/fields/amount").asString()).isEqualTo("100.00");
        assertThat(result.at("/expected/amount").asString()).isEqualTo("1000.00");
    }

    static String find(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }
}
