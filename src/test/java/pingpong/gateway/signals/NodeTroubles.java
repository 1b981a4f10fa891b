package pingpong.gateway.signals;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.signals.assessment.ConditionName.ASSESSMENT;
import static pingpong.gateway.signals.assessment.ConditionName.DATABASE;
import static pingpong.gateway.signals.assessment.ConditionName.DISK;
import static pingpong.gateway.signals.assessment.ConditionName.INBOX;
import static pingpong.gateway.signals.assessment.ConditionName.NODES_DIFFER;
import static pingpong.gateway.signals.assessment.ConditionName.NODE_SILENT;
import static pingpong.gateway.signals.assessment.ConditionName.RELOAD;
import static pingpong.gateway.signals.assessment.ConditionName.ROUTE_STOPPED;
import static pingpong.gateway.testing.Gateway.await;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import org.apache.camel.CamelContext;
import org.apache.camel.spi.RouteController;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;

abstract class NodeTroubles extends Troubles {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void withoutTheDatabaseTheAnswerIs503AndNoRestartIsNeeded(boolean stalled) {
        int told = watched.alerts(DATABASE, "").size();
        try {
            if (stalled) {
                watched.database.stall();
            } else {
                watched.database.cut();
            }

            assertThat(gateway.post(Push.account(orderNo, "SUCCESS")).statusCode())
                    .isEqualTo(503);
            await().until(() -> watched.actuator("health/readiness").statusCode() == 503);
            assertThat(watched.actuator("health/liveness").statusCode()).isEqualTo(200);
            watched.appears(DATABASE, "", "A node cannot write to the database");
        } finally {
            watched.database.fix();
        }

        await().until(() -> gateway.post(Push.account(orderNo, "SUCCESS")).statusCode() == 200);
        await().ignoreExceptions().untilAsserted(() -> gateway.awaitDeliveries(orderNo, "accounts DELIVERED"));
        await().until(() -> watched.actuator("health/readiness").statusCode() == 200);
        watched.clears(DATABASE, "");
        assertThat(watched.alerts(DATABASE, "")).hasSize(told + 2);
    }

    @Test
    void aDiskWithLittleSpaceIsAnAlertUntilThereIsRoom() throws IOException {
        Files.delete(watched.folder.resolve("disk"));

        watched.appears(DISK, "", "has only 0 MB free");

        Files.createDirectory(watched.folder.resolve("disk"));
        watched.clears(DISK, "");
    }

    @Test
    void anAssessmentThatFailsIsItselfACondition() {
        gateway.sql()
                .sql("ALTER TABLE gateway.query_failure RENAME TO misplaced")
                .update();
        try {
            watched.appears(ASSESSMENT, "", "query_failure");
        } finally {
            gateway.sql()
                    .sql("ALTER TABLE gateway.misplaced RENAME TO query_failure")
                    .update();
        }
        watched.clears(ASSESSMENT, "");
    }

    @Test
    void stoppedRoutesShowAndSoDoesTheInboxThatWaitsForOne() throws Exception {
        RouteController routes = gateway.bean(CamelContext.class).getRouteController();
        List<String> stopped = List.of("gateway-dispatch", "gateway-receive", "payments");
        routes.stopRoute("gateway-dispatch");
        gateway.push(Push.account(orderNo, "SUCCESS"));
        try {
            routes.stopRoute("gateway-receive");
            routes.stopRoute("payments");

            stopped.forEach(route -> watched.appears(ROUTE_STOPPED, route, "The route " + route + " is stopped on "));
            gateway.clock().advance(Duration.ofMinutes(1));
            watched.shows(INBOX, "", ": 1, the oldest for");
            assertThat(watched.alerts(INBOX, "")).isEmpty();

            gateway.clock().advance(Duration.ofMinutes(10));
            watched.awaitAlert(INBOX, "", "FIRING");
        } finally {
            for (String route : stopped) {
                routes.startRoute(route);
            }
        }
        stopped.forEach(route -> watched.clears(ROUTE_STOPPED, route));
        watched.clears(INBOX, "");
    }

    @Test
    void anEditThatWasNotAppliedShowsUntilItIsFixed() throws IOException {
        Gateway.write(watched.folder, "routes/broken.yaml", "- route: [");

        watched.appears(RELOAD, "", "broken.yaml");

        Files.delete(watched.folder.resolve("routes/broken.yaml"));
        watched.clears(RELOAD, "");
    }

    /** The other node is the row that its heartbeat would write. */
    @Test
    void anotherNodeThatDiffersAndThenGoesSilentShowsUntilOneTakesItsPlace() {
        gateway.sql().sql("""
                UPDATE gateway.node SET started_at = gateway.now() - interval '1 day';
                INSERT INTO gateway.node (id, host, started_at, seen_at, rules)
                VALUES ('other', 'pod-2', gateway.now() - interval '1 day', gateway.now(), 'other')""").update();
        try {
            watched.shows(NODES_DIFFER, "", "do not all run the same routes");
            assertThat(watched.alerts(NODES_DIFFER, "")).as("during a roll-out").isEmpty();
            gateway.clock().advance(Duration.ofMinutes(30));
            watched.awaitAlert(NODES_DIFFER, "", "FIRING");

            gateway.sql()
                    .sql("UPDATE gateway.node SET seen_at = gateway.now() - interval '21 seconds' WHERE id = 'other'")
                    .update();
            watched.clears(NODES_DIFFER, "");
            watched.appears(NODE_SILENT, "pod-2", "The node pod-2 has gone silent");

            gateway.sql().sql("""
                    INSERT INTO gateway.node (id, host, started_at, seen_at, rules)
                    SELECT 'new', 'pod-3', gateway.now(), gateway.now(), rules FROM gateway.node WHERE id <> 'other'""").update();
            watched.clears(NODE_SILENT, "pod-2");
        } finally {
            gateway.sql()
                    .sql("DELETE FROM gateway.node WHERE id IN ('other', 'new')")
                    .update();
        }
    }
}
