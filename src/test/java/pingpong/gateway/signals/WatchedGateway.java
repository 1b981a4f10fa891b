package pingpong.gateway.signals;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Gateway.await;

import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import pingpong.gateway.database.DatabaseDisk;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.sandbox.Sandbox;
import pingpong.gateway.sandbox.SandboxSettings;
import pingpong.gateway.signals.assessment.ConditionName;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.Receiver;
import pingpong.gateway.testing.Recorder;
import pingpong.gateway.testing.Relay;
import pingpong.gateway.testing.TestPostgres;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** A gateway, with what a person sees of its conditions: the overview, the metrics and the alerts, in Chinese. */
final class WatchedGateway implements AutoCloseable {
    static final String CONSOLE = "https://ops.example/hawtio/";
    static final String ALERT_ROUTE = """
            - route:
                id: alert
                from:
                  uri: direct:alert
                  steps:
                    - setHeader: {name: orderNo, header: alert}
                    - process: {ref: recorder}
            """;

    /** Longer than most conditions must last to be an alert. */
    private static final Duration QUIET = Duration.ofSeconds(41);

    final Sandbox pingPong = Sandbox.start(SandboxSettings.of(Push.APP_ID, Push.SECRET));
    final Receiver destination = new Receiver();
    final Relay database;
    final Path folder;
    final Gateway gateway;
    final Api api;

    /** A folder that is missing has no free space. */
    static class Disk {
        @Bean
        DatabaseDisk disk(@Value("${test.disk}") String folder) {
            return new DatabaseDisk(Path.of(folder));
        }
    }

    WatchedGateway(Path folder) throws IOException {
        this.folder = folder;
        Gateway.write(folder, "routes/alerts.yaml", ALERT_ROUTE);
        Gateway.write(folder, "routes/handlers/accounts.yaml", """
                - route:
                    id: accounts
                    from:
                      uri: handler:accounts?concurrency=1&firstDelay=1h&maxDelay=1h&probeAfter=3
                      steps:
                        - process: {ref: recorder}
                        - to: "%s"
                """.formatted(destination.url("/erp")));
        Gateway.write(folder, "routes/handlers/payments.yaml", """
                - route:
                    id: payments
                    from: {uri: "handler:payments", steps: [{process: {ref: recorder}}]}
                """);
        TestPostgres postgres = TestPostgres.create();
        database = new Relay(postgres.port());
        gateway = Gateway.start(
                postgres.through(database),
                folder,
                "spring.main.sources=" + Disk.class.getName(),
                "test.disk=" + Files.createDirectory(folder.resolve("disk")),
                "gateway.signals.least-free-disk=1MB",
                "gateway.signals.every=100ms",
                "gateway.signals.alert-deadline=3s",
                "gateway.signals.language=zh-CN",
                "gateway.signals.console-url=" + CONSOLE,
                "gateway.routes.reload=true",
                "gateway.kinds.exchange.event-types=TEST_EXCHANGE",
                "gateway.kinds.transfer.event-types=TEST_TRANSFER",
                "gateway.reconcile.tick=50ms",
                "gateway.reconcile.sweep-interval=200ms",
                "pingpong.api-url=" + pingPong.url(),
                "dingtalk.url=" + destination.url("/robot/send?access_token=robot-token"),
                "dingtalk.secret=SEC-robot-secret",
                "wecom.url=" + destination.url("/cgi-bin/webhook/send?key=robot-token"),
                "feishu.url=" + destination.url("/open-apis/bot/v2/hook/robot-token"),
                "feishu.secret=robot-secret");
        api = Api.admin(gateway.managementUrl(""));
    }

    /** Requires the condition in the overview, in both languages, and in the metrics. */
    JsonNode shows(ConditionName name, String subject, String words) {
        JsonNode condition = await()
                .until(
                        () -> conditions("en"),
                        all -> find(all, name, subject).path("text").asString().contains(words))
                .stream()
                .filter(each -> is(each, name, subject))
                .findFirst()
                .orElseThrow();
        assertThat(condition.path("severity").stringValue())
                .isEqualTo(name.severity().name());
        assertThat(Instant.parse(condition.path("since").stringValue()))
                .isBeforeOrEqualTo(gateway.clock().instant());
        assertThat(condition.path("link").stringValue()).startsWith("pingpong/");
        assertThat(condition.path("remedy").stringValue()).endsWith(".");
        await().untilAsserted(() -> assertIsChinese(find(conditions("zh-CN"), name, subject)));
        await().until(() -> gauge(name) > 0);
        return condition;
    }

    /** Also lets it last until it is an alert, and requires that. */
    JsonNode appears(ConditionName name, String subject, String words) {
        JsonNode condition = shows(name, subject, words);
        gateway.clock().advance(QUIET);
        JsonNode alert = awaitAlert(name, subject, "FIRING");
        assertIsChinese(alert);
        assertThat(alert.path("appId").stringValue()).isEqualTo(Push.APP_ID);
        assertThat(alert.path("link").stringValue()).startsWith(CONSOLE + "pingpong/");
        return condition;
    }

    /** Requires that it has left the overview and the metrics, and is told as resolved. */
    void clears(ConditionName name, String subject) {
        isGone(name, subject);
        awaitAlert(name, subject, "RESOLVED");
    }

    void isGone(ConditionName name, String subject) {
        await().untilAsserted(() -> assertThat(conditions("en")).noneMatch(each -> is(each, name, subject)));
    }

    void awaitAllWell() {
        await().untilAsserted(() -> assertThat(conditions("en")).isEmpty());
        assertThat(actuator("prometheus").body().lines().filter(line -> line.startsWith("gateway_conditions{")))
                .hasSameSizeAs(ConditionName.values())
                .allMatch(line -> line.endsWith(" 0.0"));
        await().until(() -> gateway.sql()
                .sql("SELECT NOT EXISTS (SELECT FROM gateway.alert_state WHERE count > 0)")
                .query(Boolean.class)
                .single());
    }

    /** Whether the answer is 200 or 503. */
    List<JsonNode> conditions(String language) {
        Api.Answer answer = api.call("GET", "/api/overview", new byte[0], "Accept-Language", language);
        return Json.EXACT
                .readTree(answer.http().body())
                .required("conditions")
                .valueStream()
                .toList();
    }

    List<JsonNode> alerts(ConditionName name, String subject) {
        return gateway.recorder().calls("alert", name.name()).stream()
                .map(Recorder.Call::json)
                .filter(alert -> alert.path("subject").stringValue().equals(subject))
                .toList();
    }

    JsonNode awaitAlert(ConditionName name, String subject, String state) {
        List<JsonNode> alerts = await().until(
                        () -> alerts(name, subject),
                        all -> !all.isEmpty()
                                && all.get(all.size() - 1)
                                        .path("state")
                                        .stringValue()
                                        .equals(state));
        return alerts.get(alerts.size() - 1);
    }

    /** A line of the scrape, written without the label app_id. */
    void awaitMetric(String line) {
        String labelled = line.replace("{", "{app_id=\"" + Push.APP_ID + "\",");
        await().until(() -> actuator("prometheus").body().contains(labelled));
    }

    HttpResponse<String> actuator(String endpoint) {
        return Push.send(HttpRequest.newBuilder(gateway.managementUrl("/actuator/" + endpoint))
                .build());
    }

    /** Posts an action that needs only a reason. */
    void act(String path) {
        Api.Answer answer = api.post(path, Api.WHY);
        assertThat(answer.status()).as(answer.http().body()).isBetween(200, 202);
    }

    void actOnDelivery(String orderNo, String action) {
        act("/api/deliveries/" + gateway.views().deliveryId(orderNo, 0) + "/" + action);
    }

    /** Pushes an event that no kind has, and returns the held notification's address. */
    String holdOne() {
        gateway.push(Push.of("SOMETHING_NEW", "{\"id\":\"" + Gateway.orderNo() + "\"}"));
        gateway.awaitEmptyInbox();
        return "/api/notifications/"
                + gateway.sql()
                        .sql("SELECT max(id) FROM gateway.notification")
                        .query(Long.class)
                        .single();
    }

    private double gauge(ConditionName name) {
        return Scrape.of(actuator("prometheus").body()).samples().stream()
                .filter(sample -> sample.name().equals("gateway_conditions")
                        && name.name().equals(sample.labels().get("name")))
                .mapToDouble(sample -> Double.parseDouble(sample.value()))
                .sum();
    }

    private static void assertIsChinese(JsonNode told) {
        assertThat(List.of(told.path("text").asString(), told.path("remedy").asString()))
                .allSatisfy(words -> assertThat(words).containsPattern("^.{0,40}\\p{IsHan}"));
    }

    private static JsonNode find(List<JsonNode> conditions, ConditionName name, String subject) {
        return conditions.stream()
                .filter(each -> is(each, name, subject))
                .findFirst()
                .orElse(MissingNode.getInstance());
    }

    private static boolean is(JsonNode condition, ConditionName name, String subject) {
        return condition.path("name").stringValue().equals(name.name())
                && condition.path("subject").stringValue().equals(subject);
    }

    @Override
    public void close() throws IOException {
        try (pingPong;
                destination;
                database) {
            gateway.close();
        }
    }
}
