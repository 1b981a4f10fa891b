package pingpong.gateway.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pingpong.gateway.testing.Gateway.await;
import static pingpong.gateway.testing.Push.account;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.dao.DataAccessException;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It sets POSIX permissions")
class DatabaseTroubleTest {
    private static PrimaryAndStandby servers;
    private static Gateway gateway;

    private final String orderNo = Gateway.orderNo();

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        Gateway.write(folder, "routes/handlers/accounts.yaml", """
                - route:
                    id: accounts
                    from: {uri: "handler:accounts", steps: [{process: {ref: recorder}}]}
                - route:
                    id: alert
                    from:
                      uri: direct:alert
                      steps:
                        - setHeader: {name: orderNo, simple: "${header.alert} ${header.alertState}"}
                        - process: {ref: recorder}
                """);
        servers = new PrimaryAndStandby(folder);
        gateway = Gateway.start(
                servers.bothHosts(),
                folder,
                "spring.datasource.password=" + servers.password(),
                "spring.datasource.hikari.data-source-properties.options=-c work_mem=5MB",
                "spring.datasource.hikari.connection-init-sql=SET temp_buffers = '9MB' -- the user's own",
                "spring.datasource.hikari.max-lifetime=600000",
                "gateway.signals.every=100ms");
    }

    @AfterAll
    static void stop() throws IOException {
        gateway.close();
        servers.close();
    }

    @Test
    void afterAFailoverEveryPoolWritesToTheNewPrimary() throws IOException {
        String before = Gateway.orderNo();
        gateway.push(account(before, "SUCCESS"));
        gateway.awaitDeliveries(before, "accounts DELIVERED");

        servers.failOver(() -> {
            assertThat(gateway.post(account(orderNo, "SUCCESS")).statusCode()).isEqualTo(503);
            await().until(() -> get("health/readiness").statusCode() == 503);
        });

        awaitRecovery();
        await().ignoreExceptions()
                .until(() -> pools().noneMatch(pool -> JdbcClient.create(pool)
                        .sql("SELECT pg_is_in_recovery()")
                        .query(Boolean.class)
                        .single()));
        gateway.push(account(before, "SUCCESS"));
        gateway.awaitOutcomes(before, "ROUTED", "DUPLICATE");
    }

    @Test
    void aConnectionThatHasBecomeReadOnlyIsAnOutageAndIsNotUsedAgain() {
        try (Pool pool = gateway.bean(Database.class).open("test", 1, Duration.ofSeconds(30), "")) {
            JdbcClient.StatementSpec write = pool.sql().sql("DELETE FROM gateway.alert_state WHERE false");
            pool.sql().sql("SET default_transaction_read_only = on").update();

            assertThatThrownBy(write::update).isInstanceOf(DataAccessResourceFailureException.class);

            assertThat(write.update()).isZero();
        }
    }

    /** On a full disk, a row can still be changed in place; only a table that must grow fails. */
    @Test
    void whileNotificationsCannotBeStoredTheNodeIsNotReadyAndSaysWhy() {
        servers.onPrimary().sql("""
                CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql
                AS 'BEGIN RAISE disk_full USING MESSAGE = ''No space left on device''; END';
                CREATE TRIGGER no_space BEFORE INSERT ON gateway.payload EXECUTE FUNCTION no_space()
                """).update();
        String refused = Gateway.orderNo();
        try {
            assertThat(gateway.post(account(refused, "SUCCESS")).statusCode()).isEqualTo(503);
            awaitOutage("No space left on device");
        } finally {
            servers.onPrimary().sql("DROP FUNCTION no_space CASCADE").update();
        }

        awaitRecovery();
        assertThat(gateway.outcomes(refused)).isEmpty();
    }

    @Test
    void withoutItsSynchronousStandbyNothingIsAcknowledgedAndNoBackendIsLeftBehind() {
        servers.set("synchronous_standby_names", "missing");
        try {
            List<Integer> stuck =
                    await().until(DatabaseTroubleTest::waitingForStandby, backends -> !backends.isEmpty());

            assertThat(gateway.post(account(orderNo, "SUCCESS")).statusCode()).isEqualTo(503);

            awaitOutage("synchronous standby|No write has succeeded");
            await().untilAsserted(() -> assertThat(waitingForStandby()).doesNotContainAnyElementsOf(stuck));
        } finally {
            servers.set("synchronous_standby_names", "");
        }
        awaitRecovery();
    }

    @Test
    void theServerEndsAStatementThatTheGatewayHasGivenUp() throws SQLException {
        try (Pool pool = gateway.bean(Database.class).open("impatient", 1, Duration.ofSeconds(1), "");
                Connection holder = gateway.bean(DataSource.class).getConnection()) {
            holder.setAutoCommit(false);
            holder.createStatement().execute("SELECT pg_advisory_xact_lock(1)");

            assertThatThrownBy(() -> pool.sql()
                            .sql("SELECT pg_advisory_xact_lock(1)")
                            .query()
                            .singleValue())
                    .isInstanceOf(DataAccessException.class);

            await().until(() -> servers.onPrimary()
                    .sql("SELECT NOT EXISTS (SELECT FROM pg_locks WHERE locktype = 'advisory' AND NOT granted)")
                    .query(Boolean.class)
                    .single());
        }
    }

    @Test
    void hikariSettingsReachEveryPoolAndEachHasASocketTimeOut() {
        assertThat(pools()).hasSize(4).allSatisfy(pool -> {
            assertThat(JdbcClient.create(pool)
                            .sql("SELECT current_setting('work_mem') || ' ' || current_setting('temp_buffers')")
                            .query(String.class)
                            .single())
                    .isEqualTo("5MB 9MB");
            assertThat(((HikariDataSource) pool).getMaxLifetime()).isEqualTo(600_000);
        });
        assertThat(pools())
                .extracting(pool -> {
                    try (Connection connection = pool.getConnection()) {
                        return connection.getNetworkTimeout() / 1000;
                    }
                })
                .containsExactly(6, 40, 120, 60);
    }

    private static Stream<DataSource> pools() {
        Database database = gateway.bean(Database.class);
        return Stream.of(
                database.answers().dataSource(),
                database.work().dataSource(),
                database.reports().dataSource(),
                gateway.bean(DataSource.class));
    }

    private static List<Integer> waitingForStandby() {
        return servers.onPrimary()
                .sql("SELECT pid FROM pg_stat_activity WHERE wait_event = 'SyncRep'")
                .query(Integer.class)
                .list();
    }

    private static void awaitOutage(String cause) {
        await().untilAsserted(() -> assertThat(gateway.recorder().calls("alert", "DATABASE FIRING"))
                .anySatisfy(alert -> assertThat(alert.body()).containsPattern(cause)));
        assertThat(get("health/readiness").statusCode()).isEqualTo(503);
        assertThat(get("prometheus").body()).contains("gateway_database_up{app_id=\"test-app\"} 0.0");
    }

    /** Readiness comes first: a load balancer sends no push until it is back. */
    private void awaitRecovery() {
        await().until(() -> get("health/readiness").statusCode() == 200);
        await().until(() -> gateway.post(account(orderNo, "SUCCESS")).statusCode() == 200);
        await().ignoreExceptions().untilAsserted(() -> gateway.awaitDeliveries(orderNo, "accounts DELIVERED"));
        await().until(() -> get("health/readiness").statusCode() == 200);
        // Otherwise the next test's outage would count as the same one, and have no alert of its own.
        await().untilAsserted(() -> assertThat(gateway.recorder().calls("alert", "DATABASE RESOLVED"))
                .hasSameSizeAs(gateway.recorder().calls("alert", "DATABASE FIRING")));
    }

    private static HttpResponse<String> get(String endpoint) {
        return Push.send(HttpRequest.newBuilder(gateway.managementUrl("/actuator/" + endpoint))
                .build());
    }
}
