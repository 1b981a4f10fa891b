package pingpong.gateway.signals;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.signals.assessment.ConditionName.ALERT_ROUTE;
import static pingpong.gateway.signals.assessment.ConditionName.HANDLER_FAILING;
import static pingpong.gateway.testing.Gateway.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import org.apache.camel.CamelContext;
import org.apache.camel.ServiceStatus;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.Receiver;

/** The very files of routes/examples, as the gateway's alert route, against mocks of the robots. */
@ExtendWith(OutputCaptureExtension.class)
abstract class RobotRecipes extends Troubles {
    @AfterEach
    void putTheRecorderBack() {
        use("alert", WatchedGateway.ALERT_ROUTE);
    }

    @ParameterizedTest
    @EnumSource
    void anAlertCountsAsSentOnlyOnceTheRobotHasTakenIt(MockRobot robot, CapturedOutput log) throws Exception {
        String id = "alerts-to-" + robot.name().toLowerCase(Locale.ROOT);
        use(id, Files.readString(Path.of("routes/examples", id + ".yaml")));
        answer(robot, 200, robot.refusal);
        String error = "\"账套\" \\ ${body} <at user_id=\"all\"> <@all> " + "错".repeat(900);
        gateway.recorder().fail("accounts", orderNo, new IOException(error));
        gateway.push(Push.account(orderNo, "SUCCESS"));
        watched.shows(HANDLER_FAILING, "accounts", "账套");
        gateway.clock().advance(Duration.ofMinutes(1));

        watched.shows(ALERT_ROUTE, "", robot.refusalInWords);
        answer(robot, 502, robot.acceptance);
        watched.shows(ALERT_ROUTE, "", "answered 502");
        answer(robot, 200, "{}");
        watched.shows(ALERT_ROUTE, "", "refused the alert with the code :");
        answer(robot, 200, robot.acceptance);
        watched.isGone(ALERT_ROUTE, "");

        for (Receiver.Request request : watched.destination.requests(robot.path, "账套")) {
            assertThat(request.method() + " " + request.headers().getFirst("Content-Type"))
                    .startsWith("POST application/json");
            assertThat(robot.read(request))
                    .startsWith("PingPong 网关 test-app [HANDLER_FAILING]\n向处理器 accounts 的投递持续失败：")
                    .contains("\"账套\" \\ ${body}")
                    .doesNotContain("<at", "<@")
                    .endsWith("\nhttps://ops.example/hawtio/pingpong/deliveries?handler=accounts&state=PENDING");
        }
        assertThat(watched.destination.requests(robot.path, "账套")).hasSizeGreaterThanOrEqualTo(4);
        watched.actOnDelivery(orderNo, "dismiss");
        assertThat(robot.read(watched.destination.await(robot.path, "已恢复", 1).get(0)))
                .contains("已恢复：HANDLER_FAILING accounts");
        watched.awaitAllWell();
        assertThat(log.getAll()).doesNotContain("robot-token", "robot-secret");
    }

    private void answer(MockRobot robot, int status, String body) {
        watched.destination.answer(
                robot.path, Receiver.reply(status, body.getBytes(UTF_8), "Content-Type", "application/json"));
    }

    private void use(String id, String route) {
        Gateway.write(watched.folder, "routes/alerts.yaml", route);
        await().until(() ->
                gateway.bean(CamelContext.class).getRouteController().getRouteStatus(id) == ServiceStatus.Started);
    }
}
