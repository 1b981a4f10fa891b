package pingpong.gateway.signals;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Gateway.await;
import static pingpong.gateway.testing.Push.account;
import static pingpong.gateway.testing.Push.kyc;

import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.handler.PermanentFailure;
import pingpong.gateway.handler.Replays;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.Recorder.Call;
import pingpong.gateway.testing.Relay;
import pingpong.gateway.testing.TestPostgres;

class SignalsTest {
    private static final Attribution OPERATOR = new Attribution("operator", "a test");
    private static Relay relay;
    private static Gateway gateway;

    private final String orderNo = Gateway.orderNo();

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        Gateway.write(folder, "routes/handlers/accounts.yaml", """
                - route:
                    id: accounts
                    from:
                      uri: handler:accounts
                      steps:
                        - process: {ref: recorder}
                - route:
                    id: alert
                    from:
                      uri: direct:alert
                      steps:
                        - setHeader: {name: orderNo, header: alert}
                        - process: {ref: recorder}
                """);
        TestPostgres database = TestPostgres.create();
        relay = new Relay(database.port());
        gateway = Gateway.start(database.through(relay), folder, "gateway.signals.every=100ms");
    }

    @AfterAll
    static void stop() throws IOException {
        gateway.close();
        relay.close();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void withoutTheDatabaseTheAnswerIs503AndNoRestartIsNeeded(boolean stalled) {
        int told = alerts("DATABASE").size();
        try {
            if (stalled) {
                relay.stall();
            } else {
                relay.cut();
            }

            assertThat(gateway.post(account(orderNo, "SUCCESS")).statusCode()).isEqualTo(503);
            await().until(() -> get("health/readiness").statusCode() == 503);
            assertThat(get("health/liveness").statusCode()).isEqualTo(200);
            gateway.recorder().await("alert", "DATABASE", told + 1);
        } finally {
            relay.mend();
        }

        await().until(() -> gateway.post(account(orderNo, "SUCCESS")).statusCode() == 200);
        await().ignoreExceptions().untilAsserted(() -> gateway.awaitDeliveries(orderNo, "accounts DELIVERED"));
        await().until(() -> get("health/readiness").statusCode() == 200);
        gateway.recorder().await("alert", "DATABASE", told + 2);
        assertThat(alerts("DATABASE").subList(told, told + 2)).containsExactly("FIRING ", "RESOLVED ");
    }

    @Test
    void manyDeadDeliveriesAreOneAlertAndOneGaugeAndLeaveTheNodeReady() {
        List<String> orders = Stream.generate(Gateway::orderNo).limit(20).toList();
        for (String order : orders) {
            gateway.recorder().fail("accounts", order, new PermanentFailure("refused"));
            gateway.push(account(order, "SUCCESS"));
        }

        awaitMetric("gateway_deliveries_dead{handler=\"accounts\"} 20.0");
        assertThat(get("health/readiness").statusCode()).isEqualTo(200);
        orders.forEach(order -> gateway.recorder().mend("accounts", order));
        gateway.recorder().await("alert", "DEAD", 1);
        gateway.bean(Replays.class).replayAll("accounts", "DEAD", new Replays.Period(null, null), false, OPERATOR);

        gateway.recorder().await("alert", "DEAD", 2);
        assertThat(alerts("DEAD")).containsExactly("FIRING accounts", "RESOLVED accounts");
    }

    @Test
    void anAlertThatItsRouteFailsOnIsOfferedAgain() {
        gateway.recorder().fail("alert", "HELD", new IOException("the chat is down"));
        gateway.push(Push.of("SOMETHING_NEW", "{}"));

        gateway.recorder().await("alert", "HELD", 2);
        gateway.recorder().mend("alert", "HELD");

        assertThat(gateway.recorder().calls("alert", "HELD").get(1).body()).isEqualTo("""
                {"alert":"HELD","state":"FIRING","subject":"UNKNOWN_EVENT","count":1,"text":"Held as UNKNOWN_EVENT: 1"}""");
        awaitMetric("gateway_held{reason=\"UNKNOWN_EVENT\"} 1.0");
    }

    @Test
    void aHandlerWithNoDestinationRaisesAnAlertOnceItsDeliveriesAreOld() {
        gateway.push(kyc(orderNo, "APPROVED", 1));
        awaitMetric("gateway_deliveries_pending{handler=\"customers\"} 1.0");
        assertThat(alerts("BACKLOG")).isEmpty();

        gateway.clock().advance(Duration.ofMinutes(11));

        await().until(() -> alerts("BACKLOG").contains("FIRING customers"));
        assertThat(gateway.ofDeliveries(orderNo, "attempts", Integer.class)).containsExactly(0);
    }

    @Test
    void everyMetricInTheExampleRulesExists() throws IOException {
        String scrape = get("prometheus").body();

        assertThat(Pattern.compile("gateway_\\w+")
                        .matcher(Files.readString(Path.of("docs/prometheus-rules.yaml")))
                        .results())
                .isNotEmpty()
                .allSatisfy(name -> assertThat(scrape).contains("\n" + name.group()));
    }

    private static List<String> alerts(String name) {
        return gateway.recorder().calls("alert", name).stream()
                .map(Call::json)
                .map(alert -> alert.get("state").asString() + " "
                        + alert.get("subject").asString())
                .toList();
    }

    private static void awaitMetric(String line) {
        await().untilAsserted(() -> assertThat(get("prometheus").body()).contains(line));
    }

    private static HttpResponse<String> get(String endpoint) {
        return Push.send(HttpRequest.newBuilder(gateway.managementUrl("/actuator/" + endpoint))
                .build());
    }

    @Test
    void signaturesThatNameOurAppButCannotBeReadRaiseAnAlertThatNamesTheCause() {
        gateway.awaitEmptyInbox();
        gateway.sql().sql("DELETE FROM gateway.refusal_count").update();
        gateway.sql()
                .sql("UPDATE gateway.notification SET received_at = received_at - interval '1 hour'")
                .update();
        Push unreadable = account(orderNo, "SUCCESS");
        unreadable.extraHeaders.put("signature", "keyId=" + Push.APP_ID);
        Push strangers = account(orderNo, "SUCCESS");
        strangers.extraHeaders.put("signature", "nonsense");

        Stream.of(strangers, unreadable, unreadable, unreadable).forEach(gateway::post);

        assertThat(gateway.recorder()
                        .await("alert", "REFUSING", 1)
                        .get(0)
                        .json()
                        .path("text")
                        .asString())
                .startsWith("Signed requests refused, and none accepted: ")
                .contains("UNREADABLE_SIGNATURE")
                .doesNotContain("MALFORMED_SIGNATURE");
    }
}
