package pingpong.gateway.database;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool.PoolInitializationException;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.OptionalInt;
import java.util.function.Function;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationInfoService;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.Environment;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionTemplate;
import pingpong.gateway.database.embedded.EmbeddedPostgres;
import pingpong.gateway.database.embedded.ServerFolder;
import pingpong.gateway.problem.text.Text;
import pingpong.gateway.settings.FolderSettings;
import pingpong.gateway.settings.InvalidSettings;

/** Lets a command read the gateway's database as it is at one moment, beside any running gateways. */
public final class Snapshot {

    private Snapshot() {}

    /** Runs the reader in one read-only transaction, on the database that these settings name. Nothing is migrated. */
    public static <T> T read(Environment settings, Function<JdbcClient, T> reader) throws IOException {
        Binder binder = Binder.get(settings);
        DatabaseSettings own = binder.bindOrCreate("gateway.database", DatabaseSettings.class);
        HikariDataSource source = new HikariDataSource();
        if (own.url() != null) {
            source.setJdbcUrl(own.url());
            source.setUsername(own.username());
            source.setPassword(own.password());
            return read(source, reader);
        }
        String url = settings.getProperty("spring.datasource.url", "");
        if (!url.isBlank()) {
            DatabaseUrl.checkDataSource(settings);
            source.setJdbcUrl(url);
            source.setUsername(settings.getProperty("spring.datasource.username"));
            source.setPassword(settings.getProperty("spring.datasource.password"));
            binder.bind("spring.datasource.hikari", Bindable.ofInstance(source));
            return read(source, reader);
        }
        Path data = binder.bindOrCreate("gateway", FolderSettings.class).data();
        InvalidSettings.require(
                own.embedded() && ServerFolder.hasDatabase(data),
                "There is no database to read. Set SPRING_DATASOURCE_URL, or set GATEWAY_DATA_DIR to the gateway's data folder, which is now "
                        + data + ".");
        ServerFolder server = new ServerFolder(data);
        source.setUsername(ServerFolder.USER);
        source.setPassword(server.password());
        OptionalInt port = server.runningPort();
        if (port.isPresent()) {
            source.setJdbcUrl(ServerFolder.url(port.getAsInt()));
            return read(source, reader);
        }
        try (EmbeddedPostgres started = new EmbeddedPostgres(data, 0)) {
            source.setJdbcUrl(started.getJdbcUrl());
            return read(source, reader);
        }
    }

    private static <T> T read(HikariDataSource source, Function<JdbcClient, T> reader) {
        try (source) {
            source.setPoolName("gateway-snapshot");
            source.setMaximumPoolSize(2);
            source.setMinimumIdle(0);
            source.setReadOnly(true);
            source.addDataSourceProperty("ApplicationName", "pingpong-gateway-snapshot");
            source.getDataSourceProperties().putIfAbsent("loginTimeout", "5");
            source.getDataSourceProperties().putIfAbsent("socketTimeout", "120");
            requireCurrentSchema(source);
            JdbcTransactionManager transactions = new JdbcTransactionManager(source);
            transactions.setEnforceReadOnly(true);
            TransactionTemplate snapshot = new TransactionTemplate(transactions);
            snapshot.setReadOnly(true);
            snapshot.setIsolationLevel(TransactionDefinition.ISOLATION_REPEATABLE_READ);
            return snapshot.execute(status -> reader.apply(JdbcClient.create(source)));
        }
    }

    private static void requireCurrentSchema(HikariDataSource source) {
        String place = DatabaseUrl.place(source.getJdbcUrl());
        try (Connection connection = source.getConnection()) {
            SchemaVersion.refuseNewer(JdbcClient.create(new SingleConnectionDataSource(connection, true)), place);
        } catch (SQLException | PoolInitializationException e) {
            throw new InvalidSettings("Cannot connect to PostgreSQL at " + place + " (" + Text.cause(e) + ").");
        }
        MigrationInfoService schema = Flyway.configure()
                .dataSource(source)
                .schemas("gateway")
                .locations("classpath:pingpong/gateway/migration")
                .load()
                .info();
        InvalidSettings.require(
                schema.current() != null,
                "No gateway has used the database at " + place + ", so there is nothing to read.");
        InvalidSettings.require(
                schema.pending().length == 0,
                "The database at " + place
                        + " was set up by an older version of the gateway, and this command does not upgrade it."
                        + " Start this version once, or run the command on an upgraded copy of the database.");
    }
}
