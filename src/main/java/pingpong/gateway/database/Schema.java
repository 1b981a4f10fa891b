package pingpong.gateway.database;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool.PoolInitializationException;
import java.sql.SQLException;
import java.time.Duration;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.problem.text.Text;
import pingpong.gateway.settings.InvalidSettings;

/** The migrations of the schema "gateway". */
final class Schema {
    private static final Logger log = LoggerFactory.getLogger(Schema.class);

    private Schema() {}

    /** Tries to connect for as long as {@code patience}. */
    static void migrate(ConnectionPools connections, Duration patience) {
        try (HikariDataSource source = connections.pool("migration", 3)) {
            String place = DatabaseUrl.place(source.getJdbcUrl());
            source.setInitializationFailTimeout(patience.toMillis());
            awaitServer(source, place);
            ServerRequirements.check(source, place);
            try {
                JdbcClient sql = JdbcClient.create(source);
                SchemaVersion.refuseNewer(sql, place);
                new OlderNodes(sql).requireStopped();
                Flyway.configure()
                        .dataSource(source)
                        .schemas("gateway")
                        .locations("classpath:pingpong/gateway/migration")
                        .load()
                        .migrate();
            } catch (FlywayException | DataAccessException e) {
                throw failure("The gateway cannot set up its schema in PostgreSQL at " + place, e);
            }
        }
    }

    private static void awaitServer(HikariDataSource source, String place) {

        try {
            source.getConnection().close();
        } catch (SQLException | PoolInitializationException e) {
            throw failure("The gateway cannot connect to PostgreSQL at " + place, e);
        }
    }

    private static InvalidSettings failure(String what, Exception failure) {
        log.debug(what, failure);
        return new InvalidSettings(what + " (" + Text.cause(failure) + ").");
    }
}
