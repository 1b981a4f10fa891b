package pingpong.gateway.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pingpong.gateway.handler.PermanentFailure;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.SharedGateway;

class SendTest extends SharedGateway {
    private static final String ACCOUNT = "OPEN_APPLY_VA_RESULT";
    private static final String ANSWER = "200 " + Gateway.SUCCESS;
    private static final long FINISHED = 1_700_000_000_000L;

    private final Map<String, Object> settings = new HashMap<>();

    @TempDir
    Path folder;

    private record Run(int status, List<String> lines) {}

    @BeforeEach
    void aimAtTheGateway() {
        settings.put("pingpong.app-id", Push.APP_ID);
        settings.put("pingpong.app-secret", Push.SECRET);
        settings.put("gateway.admin.password", Gateway.ADMIN_PASSWORD);
        settings.put("gateway.data-dir", folder);
        settings.put("server.port", gateway.url("").getPort());
        settings.put("management.server.port", gateway.managementUrl("").getPort());
    }

    @Test
    void itPrintsTheOutcomeAndDeliveriesAndTellsARepeatFromTheFirst() {
        String number = "订单/1 %s;" + orderNo;
        Gateway.write(folder, "body.json", new String(Push.account(number, "SUCCESS").body, UTF_8));
        register(number);
        String body = "--body=" + folder.resolve("body.json");
        String result = " va-application " + number + " SUCCESS";

        assertThat(send(body))
                .isEqualTo(new Run(0, List.of(ANSWER, "ROUTED" + result, "accounts DELIVERED", "crm DELIVERED")));
        assertThat(send(body)).isEqualTo(new Run(0, List.of(ANSWER, "DUPLICATE" + result)));
    }

    @Test
    void aLaterResultShowsOnlyItsOwnDelivery() {
        gateway.push(Push.kyc(orderNo, "DECLINED", FINISHED));
        gateway.awaitDeliveries(orderNo, "customers DELIVERED");

        assertThat(send(
                        "OPEN_KYC_AUDIT_RESULT",
                        "{\"client_id\":\"%s\",\"status\":\"APPROVED\",\"finished\":%d}"
                                .formatted(orderNo, FINISHED + 1)))
                .isEqualTo(new Run(0, List.of(ANSWER, "ROUTED kyc " + orderNo + " APPROVED", "customers DELIVERED")));
    }

    @Test
    void aHeldOneFailsWithItsCause() {
        gateway.register("va-application", orderNo, "{\"fields\":{\"client_id\":\"c2\"}}");

        Run run = send(ACCOUNT, Push.accountMsg(orderNo, "SUCCESS"));

        assertThat(run.status).isEqualTo(1);
        assertThat(run.lines.get(1)).isEqualTo("HELD MISMATCH va-application " + orderNo + " SUCCESS");
        assertThat(run.lines.get(2)).contains("client_id");
    }

    @Test
    void oneThatNamesNoOrderIsFoundToo() {
        Run run = send(ACCOUNT, "not JSON " + orderNo);

        assertThat(run.status).isEqualTo(1);
        assertThat(run.lines.get(1)).isEqualTo("HELD UNREADABLE");
    }

    @Test
    void aDeadDeliveryFailsWithItsError() {
        register(orderNo);
        recorder.fail("crm", orderNo, new PermanentFailure("No such customer"));

        Run run = send(ACCOUNT, Push.accountMsg(orderNo, "SUCCESS"));

        assertThat(run.status).isEqualTo(1);
        assertThat(run.lines.get(2)).isEqualTo("accounts DELIVERED");
        assertThat(run.lines.get(3)).startsWith("crm DEAD: ").contains("No such customer");
    }

    @Test
    void aDeliveryThatIsStillPendingAtTheTimeOutFails() {
        Run run = send(
                "TEST_JOB",
                "{\"id\":\"%s\",\"status\":\"DONE\",\"round\":1,\"to\":\"handler:send-has-no-route\"}"
                        .formatted(orderNo),
                "--timeout=3");

        assertThat(run.status).isEqualTo(1);
        assertThat(run.lines).last().asString().startsWith("send-has-no-route PENDING: no attempt has ended");
    }

    @Test
    void withoutAccessToTheApiNothingIsSent() {
        register(orderNo);
        String msg = Push.accountMsg(orderNo, "SUCCESS");
        assertStops(send(ACCOUNT, msg, "--api=" + gateway.url("/")), "Is --api the gateway's management port?");
        settings.put("gateway.admin.password", "wrong");
        assertStops(send(ACCOUNT, msg), "refused admin's password");
        settings.put("gateway.admin.password", "");
        assertStops(send(ACCOUNT, msg), "set GATEWAY_ADMIN_PASSWORD");

        Gateway.write(folder, "admin-password", Gateway.ADMIN_PASSWORD + "\r\n");
        assertThat(send(ACCOUNT, msg, "--api=" + gateway.managementUrl("/api/")).status)
                .isZero();
        assertThat(gateway.outcomes(orderNo)).containsExactly("ROUTED");
    }

    @Test
    void aRefusedOneIsNotWaitedFor() {
        settings.put("pingpong.app-secret", "wrong");

        assertStops(send(ACCOUNT, "{}"), "400 {\"code\":400,\"message\":\"sign not right\"}");
    }

    @Test
    void theSampleIsRegisteredFirstAndMatches() {
        Run run = send();

        String number = sampleOf(run);
        assertThat(run)
                .isEqualTo(new Run(
                        0,
                        List.of(
                                "Registered the sample order va-application " + number,
                                ANSWER,
                                "ROUTED va-application " + number + " SUCCESS",
                                "accounts DELIVERED",
                                "crm DELIVERED")));
        assertThat(recorder.calls("accounts", number)
                        .get(0)
                        .json()
                        .path("matchedFields")
                        .values())
                .map(field -> field.asString())
                .containsExactlyInAnyOrder("client_id", "account_no");
    }

    @Test
    void theOrderOfARefusedSampleIsNotLeftWaiting() {
        settings.put("pingpong.app-secret", "wrong");

        Run run = send();

        assertThat(run.status).isEqualTo(1);
        assertThat(Api.admin(gateway.managementUrl(""))
                        .read(Api.orderPath("va-application", sampleOf(run)))
                        .path("state")
                        .asString())
                .isEqualTo("CANCELLED");
    }

    @Test
    void aGatewayWithAPublicAddressGetsNothingUnlessTheUserInsists() {
        String msg = Push.accountMsg(orderNo, "SUCCESS");

        // Only the gateway knows of its address.
        assertStops(run("send", ACCOUNT, msg), "--force");
        assertStops(run("send", "--wait"), "--force");
        // Only the settings can tell.
        settings.put("gateway.admin.password", "");
        assertStops(run("send", ACCOUNT, msg, "--pingpong.public-urls=https://pay.example/pp/callback"), "--force");

        gateway.awaitEmptyInbox();
        assertThat(gateway.outcomes(orderNo)).isEmpty();
    }

    private static String sampleOf(Run run) {
        return run.lines.get(0).replaceFirst(".* ", "");
    }

    private void register(String number) {
        gateway.register("va-application", number, "{\"fields\":{\"client_id\":\"c1\"}}");
    }

    private static void assertStops(Run run, String cause) {
        assertThat(run.status).isEqualTo(1);
        assertThat(run.lines).singleElement().asString().contains(cause);
    }

    /** The shared gateway has a public address. */
    private Run send(String... arguments) {
        return run(Stream.concat(Stream.of("send", "--wait", "--force"), Stream.of(arguments))
                .toArray(String[]::new));
    }

    private Run run(String... arguments) {
        List<String> all = new ArrayList<>(List.of(arguments));
        settings.forEach((name, value) -> all.add("--" + name + "=" + value));
        StringWriter output = new StringWriter();
        PrintWriter out = new PrintWriter(output);
        int status = Main.commandLine().setOut(out).setErr(out).execute(all.toArray(String[]::new));
        return new Run(status, output.toString().lines().toList());
    }
}
