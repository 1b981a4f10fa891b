package pingpong.gateway.database;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Gateway.await;
import static pingpong.gateway.testing.Push.account;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.apache.camel.CamelContext;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.spi.RouteController;
import org.junit.jupiter.api.Test;
import org.springframework.scheduling.TaskScheduler;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.handler.Handlers;
import pingpong.gateway.handler.RetireHandler;
import pingpong.gateway.reconcile.Sweep;
import pingpong.gateway.signals.assessment.Assessments;
import pingpong.gateway.signals.assessment.Condition;
import pingpong.gateway.signals.assessment.ConditionName;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.SharedGateway;

class OneClockTest extends SharedGateway {
    private static final String EXCHANGE =
            "{\"client_id\":\"c1\",\"sell_amount\":\"1\",\"sell_currency\":\"USD\",\"buy_currency\":\"CNY\"}";
    private static final Duration HOUR = Duration.ofHours(1);

    @Test
    void aNodeWhoseClockIsEightDaysAheadMarksNothingOverdueAndDatesNothing() {
        String awaited = Gateway.orderNo();
        String late = Gateway.orderNo();
        gateway.register("exchange", awaited, EXCHANGE);
        Instant wrong = gateway.clock().instant().plus(Duration.ofDays(8));
        long refusals = refusals();

        gateway.clock().setWrongBy(Duration.ofDays(8));
        try {
            gateway.register("exchange", Gateway.orderNo(), EXCHANGE);
            gateway.push(account(orderNo, "SUCCESS"), Push.exchange(late, "SUCCESS", "1", "USD"));
            gateway.awaitDeliveries(orderNo, "accounts DELIVERED", "crm DELIVERED");
            gateway.awaitOutcomes(late, "HELD UNREGISTERED");
            gateway.register("exchange", late, EXCHANGE);
            gateway.awaitDeliveries(late, "payments DELIVERED");
            gateway.bean(Handlers.class).resume("accounts", new Attribution("alice", "A test"));
            Push forged = account(orderNo, "FAILED");
            forged.key = Push.hashed("another secret");
            assertThat(gateway.post(forged).statusCode()).isEqualTo(400);
            await().until(() -> refusals() > refusals);
            gateway.bean(Sweep.class).markOverdue();
        } finally {
            gateway.clock().setWrongBy(Duration.ZERO);
        }

        assertThat(gateway.count("orders WHERE overdue_at IS NOT NULL AND order_no = '" + awaited + "'"))
                .isZero();
        assertThat(columnsWithATimeNear(wrong)).isEmpty();
    }

    @Test
    void afterTheDatabasesClockIsSetBackNewWorkGoesOnAndARetryIsLateButNotLost() throws Exception {
        RouteController routes = gateway.bean(CamelContext.class).getRouteController();
        String unchecked = Gateway.orderNo();
        String fresh = Gateway.orderNo();
        recorder.fail("accounts", orderNo, new IOException("down"));
        gateway.push(account(orderNo, "SUCCESS"));
        recorder.await("accounts", orderNo, 1);
        routes.stopRoute("accounts");
        recorder.fix("accounts", orderNo);
        routes.stopRoute("gateway-dispatch");
        gateway.push(account(unchecked, "SUCCESS"));

        gateway.clock().advance(HOUR.negated());
        try {
            routes.startRoute("accounts");
            routes.startRoute("gateway-dispatch");
            gateway.push(account(fresh, "SUCCESS"));

            gateway.awaitDeliveries(unchecked, "accounts DELIVERED", "crm DELIVERED");
            gateway.awaitDeliveries(fresh, "accounts DELIVERED", "crm DELIVERED");
            assertThat(gateway.ofDeliveries(orderNo, "state", String.class)).startsWith("PENDING");
        } finally {
            gateway.clock().advance(HOUR);
        }
        gateway.awaitDeliveries(orderNo, "accounts DELIVERED", "crm DELIVERED");
    }

    @Test
    void aRateLimitDoesNotWaitForAClockThatWasSetBack() throws Exception {
        CamelContext camel = gateway.bean(CamelContext.class);
        String handler = "paced-" + orderNo;
        String next = Gateway.orderNo();
        RouteBuilder.addRoutes(
                camel,
                routes -> routes.from("handler:" + handler + "?rateLimit=50")
                        .id(handler)
                        .process(recorder));
        try {
            gateway.push(job(orderNo, handler));
            gateway.awaitDeliveries(orderNo, handler + " DELIVERED");

            gateway.clock().advance(HOUR.negated());
            try {
                gateway.push(job(next, handler));
                gateway.awaitDeliveries(next, handler + " DELIVERED");
            } finally {
                gateway.clock().advance(HOUR);
            }
        } finally {
            camel.getRouteController().stopRoute(handler);
            camel.removeRoute(handler);
            gateway.bean(RetireHandler.class).retire(handler, 0, new Attribution("alice", "A test"));
        }
    }

    /** The rows are those that their heartbeats would have left. This node started after the replaced one had died. */
    @Test
    void afterTheClockIsSetBackASilentNodeIsStillSilentAndAReplacedOneStillReplaced() {
        gateway.sql().sql("""
                UPDATE gateway.node SET started_at = gateway.now() - interval '40 minutes';
                INSERT INTO gateway.node (id, host, started_at, seen_at, rules)
                VALUES ('silent', 'silent', gateway.now() - interval '1 day', gateway.now() - interval '1 minute', ''),
                       ('replaced', 'replaced', gateway.now() - interval '1 day', gateway.now() - interval '41 minutes', '')
                """).update();
        Duration step = Duration.ofMinutes(30);

        gateway.clock().advance(step.negated());
        try {
            await().until(() -> gateway.count("node WHERE seen_at > gateway.now()") == 0);

            assertThat(gateway.bean(Assessments.class).assess().conditions())
                    .filteredOn(condition -> condition.name() == ConditionName.NODE_SILENT)
                    .extracting(Condition::subject)
                    .containsExactly("silent");
        } finally {
            gateway.sql()
                    .sql("DELETE FROM gateway.node WHERE id IN ('silent', 'replaced')")
                    .update();
            gateway.clock().advance(step);
        }
    }

    @Test
    void twoNodesThatFollowTheClockAtOnceMoveARowOnce() throws SQLException {
        gateway.sql().sql("""
                INSERT INTO gateway.node (id, host, started_at, seen_at, rules)
                VALUES ('other', 'other', gateway.now(), gateway.now(), '')
                """).update();
        Duration step = Duration.ofMinutes(30);

        try (Connection other = DATABASE.inTransaction("""
                UPDATE gateway.node SET seen_at = seen_at - interval '30 minutes' WHERE id = 'other'
                """)) {
            gateway.clock().advance(step.negated());
            await().until(() -> gateway.sql()
                    .sql(
                            "SELECT EXISTS (SELECT FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query ~ 'ahead')")
                    .query(Boolean.class)
                    .single());
            other.commit();
            await().until(() -> gateway.count("node WHERE seen_at > gateway.now()") == 0);

            assertThat(gateway.count("node WHERE id = 'other' AND seen_at > gateway.now() - interval '10 minutes'"))
                    .isOne();
        } finally {
            gateway.sql().sql("DELETE FROM gateway.node WHERE id = 'other'").update();
            gateway.clock().advance(step);
        }
    }

    /** Spring Boot would leave out an embedding application's scheduler, and run its tasks on this one. */
    @Test
    void theGatewayHasNoSchedulerAmongItsBeans() {
        assertThat(gateway.context().getBeanNamesForType(TaskScheduler.class))
                .noneMatch(name -> name.startsWith("gateway"));
    }

    private static Push job(String id, String handler) {
        return Push.of(
                "TEST_JOB",
                "{\"id\":\"%s\",\"status\":\"DONE\",\"round\":1,\"to\":\"%s\"}".formatted(id, "handler:" + handler));
    }

    private long refusals() {
        return gateway.sql()
                .sql("SELECT coalesce(sum(refused), 0) FROM gateway.refusal_count")
                .query(Long.class)
                .single();
    }

    private List<String> columnsWithATimeNear(Instant time) {
        String near = "%1$s WHERE %2$s BETWEEN '%3$s' AND '%4$s'";
        return gateway.sql().sql("""
                        SELECT table_name || '.' || column_name FROM information_schema.columns
                        WHERE table_schema = 'gateway' AND data_type = 'timestamp with time zone'
                        """).query(String.class).list().stream()
                .filter(column -> gateway.count(
                                near.formatted(column.split("\\.", -1)[0], column, time.minus(HOUR), time.plus(HOUR)))
                        > 0)
                .toList();
    }
}
