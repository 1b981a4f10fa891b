package pingpong.gateway.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.mock.env.MockEnvironment;
import pingpong.gateway.settings.InvalidSettings;
import pingpong.gateway.settings.worker.Worker;
import pingpong.gateway.testing.TestPostgres;

class OneVersionTest {
    private static final String REFUSED = "A newer version of the gateway has upgraded";
    private static final String TAKE = "DELETE FROM gateway.inbox";
    private static final String CLAIM = "UPDATE gateway.delivery SET claim = claim + 1";
    private static final String AMEND = "UPDATE gateway.orders SET expected = '{}'";
    private static final List<String> WRITES = List.of(
            TAKE,
            CLAIM,
            AMEND,
            "INSERT INTO gateway.payload (received_at, source, body) VALUES (now(), 'PUSH', '')",
            "UPDATE gateway.node SET seen_at = now()",
            "UPDATE gateway.write_probe SET written_at = now()");

    private final TestPostgres postgres = TestPostgres.create();
    private final JdbcClient person = postgres.sql();

    @Test
    void theDatabaseIsNotMigratedWhileAnOlderNodeIsAlive() {
        olderNodeSeen("0 seconds");
        Worker heartbeat = Worker.every(
                Duration.ofMillis(100),
                "older-node",
                () -> person.sql("UPDATE gateway.node SET seen_at = now()").update());

        try (heartbeat) {
            assertThatThrownBy(this::start)
                    .isInstanceOf(InvalidSettings.class)
                    .hasMessageContainingAll("older version still runs on pod-1", "Stop every node");
        }
        assertThat(SchemaVersion.installed(person)).isEqualTo(11);
    }

    @Test
    void anOlderNodeThatWasKilledIsWaitedOut() {
        olderNodeSeen("18 seconds");

        start().close();

        assertThat(SchemaVersion.installed(person)).isEqualTo(SchemaVersion.OWN);
    }

    @Test
    void aNodeThatMissedAMigrationWritesNothingAndDoesNotStartAgain() {
        try (Database node = start()) {
            WRITES.forEach(write -> node.work().sql().sql(write).update());

            person.sql("""
                    INSERT INTO gateway.flyway_schema_history
                    VALUES (999, '999', 'later', 'SQL', 'V999__later.sql', 1, 'postgres', now(), 1, true)
                    """).update();

            WRITES.forEach(write -> assertRefused(node.work().sql(), write));
        }
        assertThatThrownBy(this::start).isInstanceOf(InvalidSettings.class).hasMessageContainingAll(REFUSED, "999");
        MockEnvironment settings = new MockEnvironment();
        postgres.settings().forEach(settings::setProperty);
        assertThatThrownBy(() -> Snapshot.read(settings, sql -> true)).hasMessageContaining(REFUSED);
    }

    @Test
    void aConnectionThatStatesNoSchemaIsAPersonsUnlessItLooksOrActsLikeANodes() {
        start().close();
        JdbcClient named = new TestPostgres(postgres.url() + "?ApplicationName=pingpong-gateway%20work").sql();

        WRITES.forEach(write -> assertRefused(named, write));
        assertRefused(person, TAKE);
        assertRefused(person, CLAIM);
        assertThat(person.sql(AMEND).update()).isZero();
    }

    private void olderNodeSeen(String ago) {
        Flyway.configure()
                .dataSource(postgres.dataSource())
                .schemas("gateway")
                .locations("classpath:pingpong/gateway/migration")
                .target("11")
                .load()
                .migrate();
        person.sql("""
                INSERT INTO gateway.node (id, host, started_at, seen_at, rules)
                VALUES ('older', 'pod-1', now(), now() - ?::interval, '')
                """).param(ago).update();
    }

    private Database start() {
        return new Database(postgres.dataSource(), new DatabaseSettings(false, 0, null, null, null), System::nanoTime);
    }

    private static void assertRefused(JdbcClient sql, String write) {
        assertThatThrownBy(() -> sql.sql(write).update(), "%s", write).hasStackTraceContaining(REFUSED);
    }
}
