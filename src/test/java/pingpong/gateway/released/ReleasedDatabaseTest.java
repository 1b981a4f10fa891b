package pingpong.gateway.released;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static pingpong.gateway.released.WriteReleasedDatabase.FOLDER;
import static pingpong.gateway.released.WriteReleasedDatabase.LEDGER;
import static pingpong.gateway.released.WriteReleasedDatabase.NOISE;
import static pingpong.gateway.released.WriteReleasedDatabase.review;
import static pingpong.gateway.testing.Api.WHY;
import static pingpong.gateway.testing.Push.account;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.JdbcTemplate;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.problem.text.Sha256;
import pingpong.gateway.sandbox.Fault;
import pingpong.gateway.sandbox.Sandbox;
import pingpong.gateway.sandbox.SandboxOrder;
import pingpong.gateway.sandbox.SandboxSettings;
import pingpong.gateway.sandbox.Subject;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.Recorder;
import pingpong.gateway.testing.TestPostgres;
import tools.jackson.databind.JsonNode;

/** This build takes over a database that a release wrote, with the work that WriteReleasedDatabase left in it. */
@ParameterizedClass
@ValueSource(strings = {"1", "11", "20", "28", "29"})
class ReleasedDatabaseTest {
    /** The newest migration of the release: its rows are in database-V{version}.sql. */
    @Parameter
    String version;

    /** Whenever the test runs, the release stopped two hours before. */
    private static final String MOVE_TIMES = """
            DO $$ DECLARE
                shift interval := now() - interval '2 hours' - (SELECT max(received_at) FROM gateway.payload);
                c record;
            BEGIN
                FOR c IN SELECT table_name, column_name FROM information_schema.columns
                         WHERE table_schema = 'gateway' AND data_type = 'timestamp with time zone' LOOP
                    EXECUTE format('UPDATE gateway.%I SET %2$I = %2$I + $1', c.table_name, c.column_name) USING shift;
                END LOOP;
            END $$
            """;

    private static Sandbox pingPong;
    private static Gateway gateway;
    private static Api api;
    private static Map<String, String> storedMessages;

    @BeforeParameterizedClassInvocation
    static void upgrade(String version, @TempDir Path folder) throws IOException {
        TestPostgres database = TestPostgres.create();
        load(database, version);
        pingPong = Sandbox.start(SandboxSettings.of(Push.APP_ID, Push.SECRET));
        pingPong.put(SandboxOrder.of(Subject.TRANSFER, "awaited", Map.of("client_id", "c1"))
                .withFaults(Fault.DROP));
        Gateway.write(folder, "routes/working.yaml", """
                - route:
                    id: router
                    from: {uri: "direct:router", steps: [{to: "handler:erp"}]}
                - route:
                    id: erp
                    from: {uri: "handler:erp", steps: [{process: {ref: recorder}}]}
                - route:
                    id: crm
                    from: {uri: "handler:crm", steps: [{process: {ref: recorder}}]}
                - route:
                    id: ledger
                    from: {uri: "handler:ledger", steps: [{process: {ref: recorder}}]}
                """);
        gateway = Gateway.start(
                database,
                folder,
                "spring.config.import=classpath:released/application.yaml",
                "gateway.kinds.review.event-types=TEST_REVIEW,TEST_UNKNOWN",
                "gateway.kinds.va-application.unregistered=deliver",
                "gateway.reconcile.rate=100",
                "pingpong.api-url=" + pingPong.url());
        api = Api.admin(gateway.managementUrl(""));
    }

    private static void load(TestPostgres database, String version) throws IOException {
        DataSource source = database.dataSource();
        Flyway.configure()
                .dataSource(source)
                .schemas("gateway")
                .locations("classpath:pingpong/gateway/migration")
                .target(version)
                .load()
                .migrate();
        JdbcTemplate sql = new JdbcTemplate(source);
        sql.execute(Files.readString(FOLDER.resolve("database-V" + version + ".sql")));
        sql.execute(MOVE_TIMES);
        storedMessages =
                sql.queryForList("SELECT event_id, message FROM gateway.result WHERE message IS NOT NULL").stream()
                        .collect(toMap(row -> (String) row.get("event_id"), row -> (String) row.get("message")));
    }

    @AfterParameterizedClassInvocation
    static void stop() {
        gateway.close();
        pingPong.close();
    }

    @Test
    void whatWasAcknowledgedIsJudged() {
        assertThat(delivered("unjudged").at("/fields/amount").asString()).isEqualTo("1000.00");
        gateway.awaitOutcomes("delivered", "ROUTED", "DUPLICATE");
        assertThat(gateway.recorder().calls("erp", "delivered")).isEmpty();
    }

    @Test
    void aReleaseThatWasNotYetJudgedTakesEffect() {
        JsonNode result = delivered("release-unjudged");

        assertThat(result.path("released").asBoolean()).isTrue();
        assertThat(result.at("/fields/amount").asString()).isEqualTo("100.00");
    }

    @Test
    void usedKeysStayUsed() {
        gateway.push(account("imported", "SUCCESS"), Push.kyc("reviewed", "APPROVED", 1768557800000L));

        gateway.awaitOutcomes("imported", "DUPLICATE");
        gateway.awaitOutcomes("reviewed", "ROUTED", "DUPLICATE");
        assertThat(api.read("/api/orders/transfer/released")
                        .at("/results/0/released")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void aPendingDeliveryGoesOnWithItsNextAttempt() {
        Recorder.Call call = gateway.recorder().await("erp", "retrying", 1).get(0);

        assertThat(call.headers()).containsEntry("deliveryAttempt", 2);
        assertThat(call.body()).isEqualTo(storedMessages.get(call.eventId()));
    }

    @Test
    void aPausedHandlerWaitsUntilItIsResumed() {
        delivered("retrying");
        gateway.awaitDeliveries("paused", "crm PENDING");

        api.post("/api/handlers/crm/resume", WHY).is(200);

        gateway.awaitDeliveries("paused", "crm DELIVERED");
    }

    @Test
    void deadDeliveriesAreReplayedInSequenceUnderTheirIds() {
        gateway.awaitDeliveries("dead-then-refunded", "erp DEAD", "erp PENDING");

        assertThat(api.post("/api/deliveries/replay", WHY).is(200).path("count").asInt())
                .isEqualTo(2);

        gateway.awaitDeliveries("dead", "erp DELIVERED");
        List<Recorder.Call> calls = gateway.recorder().await("erp", "dead-then-refunded", 2);
        assertThat(calls).extracting(Recorder.Call::status).containsExactly("APPROVED", "REFUNDED");
        assertThat(storedMessages)
                .containsKeys(calls.get(0).eventId(), calls.get(1).eventId());
        gateway.awaitDeliveries("dead-dismissed", "erp DISMISSED");
    }

    @Test
    void anAwaitedOrderIsQueried() {
        assertThat(delivered("awaited").path("source").asString()).isEqualTo("QUERY");
    }

    @Test
    void anUnconfirmedOrderWithNoRegisteredAmountIsAmendedAndThenConfirmed() {
        Map<String, String> exchanged = Map.of(
                "client_id",
                "c1",
                "sell_currency",
                "USD",
                "sell_amount",
                "599.80",
                "buy_currency",
                "CNY",
                "buy_amount",
                "4300.00");
        api.post("/api/orders/exchange/unconfirmed/amend", Json.write(Map.of("fields", exchanged, "reason", "Amounts")))
                .is(200);
        pingPong.put(SandboxOrder.of(Subject.EXCHANGE, "unconfirmed", exchanged).withFaults(Fault.DROP));
        api.post("/api/orders/exchange/unconfirmed/query", WHY);

        assertThat(delivered("unconfirmed").path("source").asString()).isEqualTo("QUERY");
    }

    @Test
    void holdsAreResolvedByWhatTheyWaitFor() {
        gateway.register(
                "transfer", "unregistered", "{\"client_id\": \"c1\", \"currency\": \"USD\", \"amount\": \"1000.00\"}");
        gateway.push(review("out-of-order", "APPROVED"));

        assertThat(delivered("unregistered").path("matchedFields").toString()).contains("amount");
        assertThat(gateway.recorder().await("erp", "out-of-order", 2))
                .extracting(Recorder.Call::status)
                .containsExactly("APPROVED", "REFUNDED");
        assertThat(delivered("unrouted").path("status").asString()).isEqualTo("SUCCESS");
        assertThat(delivered("unknown").path("eventType").asString()).isEqualTo("TEST_UNKNOWN");
    }

    @Test
    void otherHoldsWaitForAPerson() {
        delivered("unknown");
        gateway.awaitEmptyInbox();

        assertThat(gateway.outcomes("conflict")).containsExactly("ROUTED", "HELD CONFLICT");
        assertThat(gateway.outcomes("cancelled")).containsExactly("HELD UNREGISTERED");
        assertThat(gateway.outcomes("mismatch")).startsWith("HELD MISMATCH");
        assertThat(gateway.outcomes("dismissed")).startsWith("DISMISSED MISMATCH");
        assertThat(api.read("/api/notifications?reason=UNREADABLE").path("items"))
                .hasSize(1);

        String id = gateway.ofNotifications("cancelled", "id", String.class).get(0);
        api.post("/api/notifications/" + id + "/release", WHY).is(202);
        assertThat(delivered("cancelled").path("released").asBoolean()).isTrue();
    }

    @Test
    void everyRecordCanBeRead() {
        for (JsonNode order : api.read("/api/orders").path("items")) {
            JsonNode story = api.read(Api.orderPath(
                    order.path("kind").asString(), order.path("orderNo").asString()));
            assertThat(story.path("timeline")).as("%s", order).isNotEmpty();
        }
        for (String list : List.of("notifications", "deliveries")) {
            List<String> ids = Api.each(api.read("/api/" + list).path("items"), "id");
            assertThat(ids).hasSizeGreaterThan(9).allSatisfy(id -> api.read("/api/" + list + "/" + id));
        }
        assertThat(Api.each(api.read("/api/audit").path("items"), "action"))
                .contains("cancel", "pause", "dismiss", "release");
        assertThat(Api.each(api.read("/api/overview").path("conditions"), "name"))
                .contains("HELD");
        assertThat(api.get("/api/reconciliation.csv").http().body()).contains("RELEASED_MISMATCH");
    }

    @Test
    void workThatWasSetAsideIsJudged() {
        assumeTrue(version.equals("11"), "No other release set work aside");

        assertThat(delivered("set-aside").path("status").asString()).isEqualTo("SUCCESS");
    }

    @Test
    void aDisputeStays() {
        since(11);

        gateway.awaitOutcomes("disputed", "HELD MISMATCH", "HELD MISMATCH");
    }

    @Test
    void aFailureStillWaitsForItsConfirmationAndTheFirstPushIsRemembered() {
        since(20);
        gateway.sql().sql("""
                        DELETE FROM gateway.payload WHERE id IN (
                            SELECT notification_id FROM gateway.result JOIN gateway.orders o ON o.id = order_id
                            WHERE order_no = 'replayed')
                        """).update();

        gateway.push(Push.of(
                "OPEN_APPLY_VA_RESULT", Push.accountMsg("replayed", "SUCCESS").replace("}", ",\"more\":1}")));

        gateway.awaitOutcomes("replayed", "ROUTED", "HELD CONFLICT");
        gateway.awaitOutcomes("failure", "HELD UNCONFIRMED");
    }

    @Test
    void requestsThatWaitedCanBeApproved() {
        since(11);
        Api second = api.as("second", "second-password");

        for (String id : Api.each(api.read("/api/approvals?state=WAITING").path("items"), "id")) {
            second.post("/api/approvals/" + id + "/approve", WHY).is(200);
        }

        assertThat(delivered("to-release").path("released").asBoolean()).isTrue();
        assertThat(delivered("to-amend").at("/expected/amount").asString()).isEqualTo("20.00");
        assertThat(delivered("to-amend").at("/references/shop").asString()).isEqualTo("shop-to-amend");
    }

    @Test
    void bulkActionsAreRememberedAndDryRunsCanBeConfirmed() {
        since(11);
        String replay = gateway.sql()
                .sql("SELECT min(audit_id) FROM gateway.bulk_delivery")
                .query(String.class)
                .single();

        assertThat(api.read("/api/notifications?bulk=1").path("items")).hasSize(1);
        assertThat(Api.each(api.read("/api/deliveries?bulk=" + replay).path("items"), "orderNo"))
                .containsExactly("replayed");
        assertThat(confirm("/api/notifications/dismiss", NOISE, "DISMISS")).isOne();
        assertThat(confirm("/api/deliveries/replay", LEDGER, "DELIVERED")).isOne();
        assertThat(gateway.recorder().await("ledger", "replayed", 1).get(0).headers())
                .containsEntry("replayCount", 2);
    }

    @Test
    void theFirstOutcomeOfAnEarlierNotificationIsNotClaimed() {
        since(11);
        assumeTrue(Integer.parseInt(version) < 26, "That release recorded first outcomes");

        assertThat(api.read("/api/orders/va-application/replayed").path("timeline"))
                .filteredOn(moment -> moment.path("type").stringValue().equals("NOTIFICATION"))
                .isNotEmpty()
                .allSatisfy(moment -> {
                    assertThat(moment.path("state").isNull()).isTrue();
                    assertThat(moment.path("detail").stringValue()).contains("was not recorded. It is now ROUTED");
                });
    }

    @Test
    void historyIsKeptAndWhatWasErasedStaysErased() {
        since(11);

        assertThat(api.read("/api/orders/payout/amended").path("timeline").toString())
                .contains("10.00", "20.00");
        assertThat(api.read("/api/orders/payout/amended").toString()).contains("IBAN-of-amended");
        assertThat(api.read("/api/orders/payout/erased").toString()).doesNotContain("IBAN-of-erased");
        // Erasure did not take references before schema V16.
        assertThat(Api.each(api.read("/api/orders?reference=shop-erased").path("items"), "orderNo"))
                .isEqualTo(version.equals("11") ? List.of("erased") : List.of());
    }

    @Test
    void aStatementKeepsItsFindingsAndItsMapping() {
        since(11);

        assertThat(Api.each(api.read("/api/statements/1/findings").path("items"), "finding"))
                .containsExactly("DIFFERS", "AGREES", "ONLY_IN_STATEMENT");
        assertThat(gateway.count("statement WHERE id = 1 AND finding_bytes > 0"))
                .isOne();
        JsonNode again = api.post(
                        "/api/statements?kind=payout&mappingOf=1",
                        "Ref,amount\namended,20.00\n",
                        "Content-Type",
                        "text/csv")
                .is(201);
        assertThat(again.at("/counts/AGREES").asInt()).isOne();
    }

    @Test
    void aPersonIsStillSignedIn() {
        since(11);
        String id = gateway.sql()
                .sql("SELECT session_id FROM gateway.console_session")
                .query(String.class)
                .single();
        String cookie = "GATEWAY_SESSION_" + Sha256.hex(Push.APP_ID, 8) + "="
                + Base64.getEncoder().encodeToString(id.getBytes(UTF_8));

        JsonNode name = new Api(api.base(), null)
                .call("GET", "/hawtio/user", new byte[0], "Cookie", cookie)
                .is(200);

        assertThat(name.asString()).isEqualTo("second");
    }

    private void since(int migration) {
        assumeTrue(Integer.parseInt(version) >= migration, "That release did not store this");
    }

    /** Answers how many the action took. */
    private static int confirm(String action, String filters, String choice) {
        Instant asOf = gateway.sql()
                .sql("SELECT as_of FROM gateway.dry_run WHERE NOT used AND starts_with(choice, ?)")
                .param(choice)
                .query(OffsetDateTime.class)
                .single()
                .toInstant();
        return api.post(action, "{%s, \"asOf\": \"%s\", \"reason\": \"Counted before\"}".formatted(filters, asOf))
                .is(200)
                .path("count")
                .asInt();
    }

    private static JsonNode delivered(String orderNo) {
        return gateway.recorder().await("erp", orderNo, 1).get(0).json();
    }
}
