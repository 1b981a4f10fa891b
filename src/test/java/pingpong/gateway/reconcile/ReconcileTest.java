package pingpong.gateway.reconcile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pingpong.gateway.testing.Gateway.await;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.management.MBeanAttributeInfo;
import javax.management.MBeanServer;
import javax.management.ObjectName;
import org.apache.camel.CamelContext;
import org.apache.camel.component.quartz.QuartzComponent;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quartz.DateBuilder;
import org.quartz.Scheduler;
import org.quartz.SchedulerException;
import org.quartz.TriggerKey;
import org.quartz.impl.matchers.GroupMatcher;
import org.springframework.boot.logging.LogLevel;
import org.springframework.boot.logging.LoggingSystem;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.console.view.QueryView;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.sandbox.Fault;
import pingpong.gateway.sandbox.Faults;
import pingpong.gateway.sandbox.Ledger.Count;
import pingpong.gateway.sandbox.Sandbox;
import pingpong.gateway.sandbox.SandboxOrder;
import pingpong.gateway.sandbox.Subject;
import pingpong.gateway.settings.Meters;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.Recorder;
import tools.jackson.databind.JsonNode;

class ReconcileTest {
    static final Duration HOUR = Duration.ofHours(1);

    static PollingNodes cluster;
    static Gateway gateway;
    static Sandbox sandbox;

    final String orderNo = Gateway.orderNo();
    final SandboxOrder exchange = exchange(orderNo, "4300.00");
    final SandboxOrder account = SandboxOrder.of(Subject.VA_APPLICATION, orderNo, Map.of("client_id", "c1"));

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        cluster = new PollingNodes(folder);
        gateway = cluster.nodes.get(0);
        sandbox = cluster.sandbox;
    }

    @AfterAll
    static void stop() throws Exception {
        cluster.close();
    }

    @BeforeEach
    void reset() {
        cluster.reset();
    }

    @Test
    void aThousandOrdersEndWithAThousandTrueResultsWhateverBecomesOfTheirPushes() {
        List<SandboxOrder> orders = IntStream.range(0, 1000)
                .mapToObj(i -> exchange("thousand-" + i, (4000 + i) + ".10"))
                .toList();
        orders.forEach(cluster::register);
        long rateLimited = sandbox.ledger().count(Count.QUERIES_RATE_LIMITED);
        sandbox.faults(Faults.NONE
                .with(Fault.DROP, 1 / 3.0)
                .with(Fault.REPEAT, 1 / 3.0)
                .with(Fault.ALTER, 0.05)
                .with(Fault.FORGE, 0.05)
                .with(Fault.REORDER, 0.05)
                .withRateLimit(5));

        orders.forEach(sandbox::put);
        await().until(() -> sandbox.ledger().count(Count.QUERIES_RATE_LIMITED) > rateLimited);
        sandbox.faults(sandbox.faults().withRateLimit(100));
        await().until(() -> sandbox.pendingPushes() == 0);
        gateway.awaitEmptyInbox();
        cluster.advance(HOUR);
        await().atMost(Duration.ofMinutes(2))
                .pollInterval(Duration.ofMillis(200))
                .until(() -> orders.stream()
                        .noneMatch(order -> cluster.calls(order.orderNo()).isEmpty()));
        gateway.awaitEmptyInbox();
        await().until(() -> gateway.count("delivery WHERE state <> 'DELIVERED'") == 0);

        Map<Fault, Integer> made = new HashMap<>();
        for (SandboxOrder order : orders) {
            var truth =
                    sandbox.ledger().entry(Subject.EXCHANGE, order.orderNo()).orElseThrow();
            truth.faults().forEach(fault -> made.merge(fault, 1, Integer::sum));
            boolean pushed = truth.acknowledged() > 0;
            assertThat(cluster.calls(order.orderNo())).singleElement().satisfies(call -> {
                assertThat(call.status()).isEqualTo("SUCCESS");
                assertThat(call.json().at("/fields/buy_amount").asString())
                        .isEqualTo(order.fields().get("buy_amount"));
                assertThat(call.json().path("source").asString()).isEqualTo(pushed ? "PUSH" : "QUERY");
            });
            assertThat(truth.queries()).as("answered queries, by both nodes").isEqualTo(pushed ? 0 : 1);
            if (truth.faults().contains(Fault.ALTER)) {
                assertThat(gateway.outcomes(order.orderNo())).containsExactly("HELD MISMATCH", "ROUTED");
            }
        }
        assertThat(made.get(Fault.DROP)).isBetween(290, 380);
        assertThat(made.get(Fault.REPEAT)).isBetween(290, 380);
        assertThat(made.get(Fault.ALTER)).isGreaterThan(20);
        assertThat(sandbox.ledger().count(Count.FORGERIES_ACKNOWLEDGED)).isZero();
    }

    @Test
    void aRouteThatIsStoppedOnOneNodeShowsOnTheOtherAndIsOneAlert() throws Exception {
        var routes = cluster.nodes.get(1).bean(CamelContext.class).getRouteController();
        Api first = Api.admin(gateway.managementUrl(""));
        int told = cluster.alerts("ROUTE_STOPPED FIRING").size();
        routes.stopRoute("erp");
        try {
            await().until(() -> first.read("/api/overview").toString().contains("The route erp is stopped on "));
            cluster.advance(Duration.ofSeconds(21));
            await().until(() -> cluster.alerts("ROUTE_STOPPED FIRING").size() > told);
        } finally {
            routes.startRoute("erp");
        }
        await().until(() -> cluster.alerts("ROUTE_STOPPED RESOLVED").contains("Resolved: ROUTE_STOPPED erp"));
        assertThat(cluster.alerts("ROUTE_STOPPED FIRING")).hasSize(told + 1);
    }

    @Test
    void aPushAndAQueryArrivingTogetherDeliverOnce() {
        List<SandboxOrder> orders = IntStream.range(0, 8)
                .mapToObj(i -> exchange(orderNo + "-" + i, "1.00"))
                .toList();
        cluster.relay.stall();
        for (SandboxOrder order : orders) {
            cluster.register(order);
            sandbox.put(order.withFaults(Fault.DROP));
            queryNow(order);
        }
        await().until(() -> gateway.count("orders WHERE query_lease IS NOT NULL") == orders.size());

        orders.forEach(order -> sandbox.put(order.withFaults()));
        cluster.relay.fix();

        for (SandboxOrder order : orders) {
            await().untilAsserted(() ->
                    assertThat(gateway.outcomes(order.orderNo())).containsExactlyInAnyOrder("ROUTED", "DUPLICATE"));
            gateway.awaitDeliveries(order.orderNo(), "erp DELIVERED");
            assertThat(cluster.calls(order.orderNo())).hasSize(1);
        }
    }

    @Test
    void aTransfersAnswerHasNoAmountAndItsResultDoesNotClaimOne() {
        SandboxOrder transfer = SandboxOrder.of(
                Subject.TRANSFER,
                orderNo,
                Map.of("client_id", "c1", "order_id", "1700000000000000123", "amount", "599.80", "currency", "USD"));
        cluster.register(transfer);
        sandbox.put(transfer.withFaults(Fault.DROP));

        cluster.advance(HOUR);
        JsonNode result = delivered().json();
        sandbox.put(transfer.withFaults());

        assertThat(result.path("source").asString()).isEqualTo("QUERY");
        assertThat(result.path("matchedFields").toString()).isEqualTo("[\"order_id\"]");
        gateway.awaitOutcomes(orderNo, "ROUTED", "DUPLICATE");
        sandbox.put(transfer.withFaults(Fault.ALTER));
        gateway.awaitOutcomes(orderNo, "ROUTED", "DUPLICATE", "HELD MISMATCH", "DUPLICATE");
        assertThat(cluster.calls(orderNo)).hasSize(1);
    }

    @Test
    void aHundredProcessingAnswersAreStoredOnce() {
        cluster.register(exchange);
        sandbox.put(exchange.withStatus("PROCESSING"));

        for (int i = 1; i <= 100; i++) {
            if (i == 50) {
                sandbox.faults(Faults.NONE.withQueryCode(900000));
            }
            queryNow(exchange);
            awaitQueries(i);
            sandbox.faults(Faults.NONE);
        }

        assertThat(queries()).containsExactly("ANSWERED x49", "FAILED x1", "ANSWERED x50");
        assertThat(gateway.count("payload WHERE asked_order_no = '" + orderNo + "'"))
                .isEqualTo(1);
        gateway.awaitOutcomes(orderNo, "INTERIM");
    }

    @ParameterizedTest
    @CsvSource({"PROCESSING, 4300.00, 43.00", "PAUSED, 4300.00, 43.00", "PROCESSING, much, little"})
    void anAnswerWithTheSameStatusAndOtherValuesIsStoredAndJudged(String status, String first, String second) {
        cluster.register(exchange);
        gateway.bean(QueryRateLimit.class).pause(Duration.ofMinutes(1));
        long id = gateway.views().order(orderNo).id();
        Kind kind = gateway.bean(Catalog.class).kind("exchange").orElseThrow();
        Claim claim = new Claim(id, kind, orderNo, Map.of(), Instant.EPOCH, Instant.EPOCH, false);

        for (String amount : List.of(first, first, second, second)) {
            var data = Map.of(kind.orderNoName(), orderNo, "status", status, "buy_amount", amount);
            byte[] answer = Json.EXACT.writeValueAsBytes(Map.of("code", 200, "data", data));
            gateway.bean(RecordFinding.class).save(QueryFinding.of(claim, answer));
        }

        assertThat(gateway.count("payload WHERE asked_order_no = '" + orderNo + "'"))
                .isEqualTo(2);
        assertThat(queries()).hasSize(2);
        await().until(() -> gateway.outcomes(orderNo).size() == 2);
    }

    @Test
    void aNodeWithNoApiAddressLeavesTheOthersFaultAndOrdersAlone() {
        Gateway idle = cluster.startNode("pingpong.api-url=", "gateway.reconcile.overdue-after=30d");
        try (idle) {
            gateway.register("kyc", orderNo + "-kyc", placed(Duration.ofDays(8), Map.of()));
            await().until(() -> overdueAt(orderNo + "-kyc") != null);
            Instant marked = overdueAt(orderNo + "-kyc");
            gateway.sql().sql("""
                    UPDATE gateway.polling
                    SET setup_fault = 'Forbidden', setup_fault_kind = 'exchange', paused_until = gateway.now() + interval '1 min'
                    """).update();
            gateway.register("exchange", orderNo, placed(Duration.ofDays(40), exchange.fields()));

            idle.bean(Sweep.class).clearWhatHasPassed();
            idle.bean(Sweep.class).markOverdue();

            SoftAssertions.assertSoftly(all -> {
                all.assertThat(polling().state().setupFault()).hasToString("Forbidden");
                all.assertThat(overdueAt(orderNo)).as("before its first query").isNull();
                all.assertThat(overdueAt(orderNo + "-kyc")).isEqualTo(marked);
            });
            gateway.sql()
                    .sql("UPDATE gateway.polling SET setup_fault_kind = 'retired'")
                    .update();
            await().until(() -> polling().state().setupFault() == null);
            await().until(() -> gateway.count("alert_state WHERE name = 'POLLING' AND count > 0") == 0);
        }
    }

    @Test
    void anOperatorsQueryIsAuditedOnlyIfItIsQueued() {
        QueryNow queryNow = gateway.bean(QueryNow.class);
        Attribution by = new Attribution("operator", orderNo);
        cluster.register(exchange);
        gateway.register("kyc", orderNo, "{}");

        assertThatThrownBy(() -> queryNow.ask(new OrderKey("kyc", "unknown"), by))
                .hasMessage("There is no order kyc/unknown");
        assertThatThrownBy(() -> queryNow.ask(new OrderKey("kyc", orderNo), by))
                .hasMessageContaining("has no query.path");
        queryNow.ask(new OrderKey("exchange", orderNo), by);

        awaitQueries(1);
        assertThat(gateway.views().audit())
                .filteredOn(entry -> entry.action().equals("query") && orderNo.equals(entry.reason()))
                .hasSize(1);
    }

    @Test
    void anOrderThatPingPongDoesNotKnowIsOverdueAfterAWeekUntilItsResultComes() {
        cluster.register(exchange);
        assertThat(is("next_query_at - placed_at = '1 hour'")).isTrue();
        cluster.advance(HOUR);
        awaitQueries(1);
        assertThat(is("next_query_at - placed_at BETWEEN '2 hours' AND '121 minutes' AND overdue_at IS NULL"))
                .isTrue();

        cluster.advance(Duration.ofDays(7));
        await().until(() -> is("overdue_at IS NOT NULL AND next_query_at IS NULL"));
        assertThat(queries()).containsExactly("NO_SUCH_ORDER x2");

        sandbox.put(exchange);
        delivered();
        assertThat(is("overdue_at IS NULL")).isTrue();
    }

    @Test
    void anOrderWhoseKindHasNoQueryIsOverdueAfterAWeekToo() {
        gateway.register("kyc", orderNo, "{}");
        assertThat(polling().queryNow(new OrderKey("kyc", orderNo))).isEqualTo(Polling.Prompt.KIND_NOT_QUERIED);

        cluster.advance(Duration.ofDays(7));

        await().until(() -> is("overdue_at IS NOT NULL AND queries = 0"));
    }

    @Test
    void anOrderThatWaitedWhileItsKindWasInactiveIsQueried() {
        cluster.register(exchange);
        sandbox.put(exchange.withFaults(Fault.DROP));

        change("next_query_at = NULL, placed_at = placed_at - interval '9 days', overdue_at = placed_at");

        assertThat(delivered().json().path("source").asString()).isEqualTo("QUERY");
    }

    @Test
    void aConflictPromptsAQueryUntilTheOperatorCanSeePingPongsAnswer() {
        cluster.register(exchange);
        sandbox.put(exchange);
        delivered();
        sandbox.faults(Faults.NONE.withQueryCode(500));

        sandbox.put(exchange.withStatus("FAILED"));
        awaitQueries(1);
        sandbox.faults(Faults.NONE);
        cluster.advance(Duration.ofMinutes(1));
        awaitQueries(2);

        JsonNode order = operator().read(Api.orderPath("exchange", orderNo));
        assertThat(order.path("queries")
                        .valueStream()
                        .map(query -> query.path("outcome").asString() + " "
                                + query.path("detail").asString()))
                .hasSize(2)
                .contains("ANSWERED FAILED");
        gateway.awaitEmptyInbox();
        assertThat(is("next_query_at IS NULL")).isTrue();
        assertThat(cluster.calls(orderNo)).hasSize(1);
    }

    @Test
    void anUnconfirmedPushOfAnUnregisteredOrderIsAskedAboutUntilPingPongAgrees() {
        sandbox.put(account.withStatus("PROCESSING"));
        gateway.push(Push.account(orderNo, "SUCCESS"));
        gateway.awaitOutcomes(orderNo, "HELD UNCONFIRMED", "INTERIM");

        cluster.register(account);
        await().until(() -> gateway.views().story(orderNo).queries().stream()
                .map(QueryView::times)
                .toList()
                .equals(List.of(2)));
        sandbox.put(account.withFaults(Fault.DROP));
        cluster.advance(Duration.ofMinutes(1));

        gateway.awaitOutcomes(orderNo, "DUPLICATE", "INTERIM", "ROUTED");
    }

    @Test
    void aPushThatPingPongNeverConfirmsIsOverdueUntilItIsDismissed() {
        gateway.push(Push.account(orderNo, "SUCCESS"));
        awaitQueries(1);

        cluster.advance(Duration.ofDays(7));
        await().until(() -> is("overdue_at IS NOT NULL AND next_query_at IS NULL"));
        assertThat(cluster.calls(orderNo)).isEmpty();

        gateway.sql()
                .sql(
                        "UPDATE gateway.notification SET outcome = 'DISMISSED' WHERE reason = 'UNCONFIRMED' AND outcome = 'HELD'")
                .update();
        await().until(() -> is("overdue_at IS NULL"));
    }

    @Test
    void aPromptDuringAQueryWaitsForItAndIsNotLost() {
        cluster.register(exchange);
        sandbox.put(exchange.withStatus("PROCESSING"));
        cluster.relay.stall();
        queryNow(exchange);
        await().until(() -> is("query_lease IS NOT NULL"));

        queryNow(exchange);
        assertThat(cluster.nodes)
                .allMatch(node -> node.bean(DueOrders.class).claim().isEmpty());
        cluster.relay.fix();

        awaitQueries(2);
    }

    @Test
    void anOperatorsQueryWaitsForAStoppedRouteToStartAgain() throws Exception {
        cluster.register(exchange);
        sandbox.put(exchange.withFaults(Fault.DROP));
        for (Gateway node : cluster.nodes) {
            node.bean(CamelContext.class).getRouteController().stopRoute("gateway-reconcile");
        }
        try {
            assertThat(operator()
                            .post(Api.orderPath("exchange", orderNo) + "/query", Api.WHY)
                            .status())
                    .isEqualTo(202);
            assertThat(polling().state().due()).isEqualTo(1);
        } finally {
            for (Gateway node : cluster.nodes) {
                node.bean(CamelContext.class).getRouteController().startRoute("gateway-reconcile");
            }
        }

        assertThat(delivered().json().path("source").asString()).isEqualTo("QUERY");
    }

    /** A test cannot set the system's clock, so it leaves the triggers and the rate limit as an hour's step does. */
    @Test
    void pollingAndTheSweepGoOnAfterTheClockIsSetBack() throws SchedulerException {
        for (Gateway node : cluster.nodes) {
            Scheduler quartz = node.context()
                    .getBean("gateway-quartz", QuartzComponent.class)
                    .getScheduler();
            for (TriggerKey key : quartz.getTriggerKeys(GroupMatcher.anyTriggerGroup())) {
                quartz.rescheduleJob(
                        key,
                        quartz.getTrigger(key)
                                .getTriggerBuilder()
                                .startAt(DateBuilder.futureDate(1, DateBuilder.IntervalUnit.HOUR))
                                .build());
            }
        }
        gateway.sql().sql("""
                UPDATE gateway.polling SET not_before = gateway.now() + interval '1 hour', limited_at = gateway.now() + interval '1 hour'
                """).update();
        String old = Gateway.orderNo();
        gateway.register("kyc", old, placed(Duration.ofDays(8), Map.of()));
        cluster.register(exchange);

        queryNow(exchange);

        awaitQueries(1);
        await().until(() -> overdueAt(old) != null);
    }

    @Test
    void theClaimOfANodeThatDiedEndsWithItsLease() {
        cluster.register(exchange);
        sandbox.put(exchange.withFaults(Fault.DROP));

        change("next_query_at = placed_at, query_lease = gateway.now() + interval '200 ms'");

        assertThat(delivered().status()).isEqualTo("SUCCESS");
    }

    @Test
    void aSetUpFaultIsAnAlertUntilThatKindIsAnswered() {
        cluster.register(exchange);
        sandbox.faults(Faults.NONE.withQueryCode(403).withCodesInBody(true));
        double counted = counted("SETUP_FAULT");
        queryNow(exchange);
        awaitQueries(1);
        assertThat(polling().state().setupFault()).asString().contains("/v1/mid-open-api/exchange/query", "IP address");
        assertThat(counted("SETUP_FAULT")).isEqualTo(counted + 1);
        await().untilAsserted(() -> assertThat(cluster.alerts("POLLING FIRING"))
                .filteredOn(text -> text.contains("IP address"))
                .hasSize(1));
        int resolved = cluster.alerts("POLLING RESOLVED").size();

        sandbox.faults(Faults.NONE);
        SandboxOrder other = SandboxOrder.of(
                Subject.TRANSFER, orderNo + "-t", Map.of("client_id", "c1", "currency", "USD", "amount", "1.00"));
        cluster.register(other);
        queryNow(other);
        await().until(() -> gateway.count("orders WHERE queries = 1 AND order_no = '" + other.orderNo() + "'") == 1);
        assertThat(polling().state().setupFault()).isNotNull();

        queryNow(exchange);
        awaitQueries(2);
        assertThat(polling().state().setupFault()).isNull();
        await().until(() -> cluster.alerts("POLLING RESOLVED").size() == resolved + 1);
    }

    @Test
    void a429PausesAndSlowsEveryNode() throws Exception {
        cluster.register(exchange);
        sandbox.faults(Faults.NONE.withQueryCode(429));
        queryNow(exchange);
        awaitQueries(1);

        assertThat(queries()).containsExactly("RATE_LIMITED x1");
        for (Gateway node : cluster.nodes) {
            assertThat(node.bean(QueryRateLimit.class).awaitTurn(Duration.ofMillis(100)))
                    .isFalse();
            assertThat(node.bean(Polling.class).state().slowedUntil()).isNotNull();
        }
    }

    @Test
    void theNodesShareOneRateLimit() {
        gateway.bean(QueryRateLimit.class).slowDown(Duration.ZERO);
        gateway.sql().sql("UPDATE gateway.polling SET slowdown = 16").update();
        long start = System.nanoTime();

        cluster.nodes.parallelStream().forEach(node -> {
            try {
                for (int i = 0; i < 8; i++) {
                    assertThat(node.bean(QueryRateLimit.class).awaitTurn(HOUR)).isTrue();
                }
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
        });

        // 400 a second, slowed 16 times, leaves 40 ms between turns.
        assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThan(Duration.ofMillis(15 * 40));
    }

    @Test
    @ExtendWith(OutputCaptureExtension.class)
    void neitherSecretNorTokenReachesTheLogOrJmx(CapturedOutput log) throws Exception {
        cluster.register(exchange);
        sandbox.put(exchange.withFaults(Fault.DROP));
        sandbox.expireTokens();
        LoggingSystem logging = gateway.bean(LoggingSystem.class);
        logging.setLogLevel("ROOT", LogLevel.DEBUG);
        try {
            queryNow(exchange);
            delivered();
        } finally {
            logging.setLogLevel("ROOT", LogLevel.INFO);
        }

        // The sandbox's server logs the requests that it gets, as PingPong's might.
        assertThat(log.getAll().lines().filter(line -> !line.contains("com.sun.net.httpserver")))
                .anyMatch(line -> line.contains("gateway.access_token"))
                .noneMatch(line -> line.contains(Push.SECRET) || line.contains("sandbox-token"));
        MBeanServer jmx = ManagementFactory.getPlatformMBeanServer();
        StringBuilder shown = new StringBuilder();
        for (ObjectName name : jmx.queryNames(new ObjectName("org.apache.camel:*"), null)) {
            String[] attributes = Arrays.stream(jmx.getMBeanInfo(name).getAttributes())
                    .map(MBeanAttributeInfo::getName)
                    .toArray(String[]::new);
            shown.append(name).append(jmx.getAttributes(name, attributes));
        }
        assertThat(shown).contains("gateway-ask").doesNotContain(Push.SECRET, "sandbox-token");
    }

    static SandboxOrder exchange(String orderNo, String buyAmount) {
        return SandboxOrder.of(
                Subject.EXCHANGE,
                orderNo,
                Map.of(
                        "client_id",
                        "c1",
                        "sell_currency",
                        "USD",
                        "sell_amount",
                        "599.80",
                        "buy_currency",
                        "CNY",
                        "buy_amount",
                        buyAmount));
    }

    static String placed(Duration ago, Map<String, String> fields) {
        Map<String, String> all = new HashMap<>(fields);
        all.put("placedAt", gateway.clock().instant().minus(ago).toString());
        return Json.write(all);
    }

    static Instant overdueAt(String orderNo) {
        return gateway.views().order(orderNo).overdueAt();
    }

    static Api operator() {
        return Api.admin(gateway.managementUrl(""));
    }

    static Polling polling() {
        return gateway.bean(Polling.class);
    }

    static void queryNow(SandboxOrder order) {
        assertThat(polling().queryNow(new OrderKey(order.subject().kind(), order.orderNo())))
                .isEqualTo(Polling.Prompt.QUEUED);
    }

    static double counted(String result) {
        return cluster.nodes.stream()
                .mapToDouble(node -> node.bean(Meters.class)
                        .registry()
                        .counter("gateway.queries", "result", result)
                        .count())
                .sum();
    }

    Recorder.Call delivered() {
        gateway.awaitDeliveries(orderNo, "erp DELIVERED");
        return cluster.calls(orderNo).get(0);
    }

    void awaitQueries(int number) {
        await().until(() -> is("queries = " + number));
    }

    boolean is(String condition) {
        return gateway.count("orders WHERE order_no = '" + orderNo + "' AND " + condition) == 1;
    }

    void change(String columns) {
        gateway.sql()
                .sql("UPDATE gateway.orders SET " + columns + " WHERE order_no = ?")
                .param(orderNo)
                .update();
    }

    List<String> queries() {
        return gateway.views().story(orderNo).queries().stream()
                .map(query -> query.outcome() + " x" + query.times())
                .toList();
    }
}
