package pingpong.gateway.database;

import static java.util.Objects.requireNonNullElse;

import com.zaxxer.hikari.HikariConfigMXBean;
import com.zaxxer.hikari.HikariDataSource;
import java.time.Duration;
import javax.sql.DataSource;
import org.springframework.boot.jdbc.DataSourceBuilder;
import org.springframework.boot.jdbc.DataSourceUnwrapper;

/** Makes the gateway's pools of connections. */
final class ConnectionPools {
    /**
     * A frozen node's locks end with its idle transaction. An acknowledgement must survive a crash, whatever the
     * server's default; a stricter default, for a standby, is kept.
     */
    private static final String SESSION = """
            SET idle_in_transaction_session_timeout = '30s'; SET jit = off;
            SET tcp_user_timeout = '30s'; SET tcp_keepalives_idle = '20s'; SET tcp_keepalives_interval = '5s';
            SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
            """;

    private final DataSource application;
    private final DatabaseSettings settings;

    ConnectionPools(DataSource application, DatabaseSettings settings) {
        this.application = application;
        this.settings = settings;
    }

    HikariDataSource pool(String name, int size, Duration patience, String setUp) {
        HikariDataSource source = pool(name, size);
        source.addDataSourceProperty("socketTimeout", String.valueOf(patience.toSeconds()));
        // The server does not notice a closed socket while it works or waits for a lock, so it gets a limit too.
        String limit = "SET statement_timeout = " + patience.plusSeconds(1).toMillis() + ";";
        source.setConnectionInitSql(source.getConnectionInitSql() + SESSION + limit + setUp);
        return source;
    }

    HikariDataSource pool(String name, int size) {
        HikariDataSource source = settings.url() == null ? likeTheApplications() : at(settings.url());
        source.setPoolName("gateway-" + name);
        // On a new line, since the user's own statements may end in a comment.
        source.setConnectionInitSql(
                requireNonNullElse(source.getConnectionInitSql(), "") + "\n;" + SchemaVersion.STATE_OWN);
        // A pool may start within a request. Tomcat would report threads with that request's class loader as a leak.
        source.setThreadFactory(work -> {
            Thread thread = new Thread(work, "gateway-pool-" + name);
            thread.setContextClassLoader(Pool.class.getClassLoader());
            thread.setDaemon(true);
            return thread;
        });
        source.setMaximumPoolSize(size);
        source.setMinimumIdle(1);
        source.setConnectionTimeout(3000);
        source.setValidationTimeout(1000);
        source.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
        source.addDataSourceProperty("ApplicationName", PoolOptions.APPLICATION + name);
        // The server's detail quotes the values of a failed row, which are payloads.
        source.addDataSourceProperty("logServerErrorDetail", "false");
        source.getDataSourceProperties().putIfAbsent("loginTimeout", "5");
        PoolOptions.followThePrimary(source);
        return source;
    }

    private HikariDataSource at(String url) {
        return DataSourceBuilder.create()
                .url(url)
                .username(settings.username())
                .password(settings.password())
                .type(HikariDataSource.class)
                .build();
    }

    /** Takes over how to connect. Sizes, time-outs and transaction modes depend on a pool's job. */
    private HikariDataSource likeTheApplications() {
        HikariDataSource source = DataSourceBuilder.derivedFrom(application)
                .type(HikariDataSource.class)
                .build();
        DatabaseUrl.requirePostgres(
                requireNonNullElse(source.getJdbcUrl(), ""), "SPRING_DATASOURCE_URL or gateway.database.url");
        HikariDataSource given =
                DataSourceUnwrapper.unwrap(application, HikariConfigMXBean.class, HikariDataSource.class);
        if (given != null) {
            source.setDataSourceProperties(given.getDataSourceProperties());
            // A migration may take any time, and every other pool sets its own.
            source.getDataSourceProperties().remove("socketTimeout");
            source.setCredentialsProvider(given.getCredentialsProvider());
            source.setConnectionInitSql(given.getConnectionInitSql());
            source.setConnectionTestQuery(given.getConnectionTestQuery());
            source.setSchema(given.getSchema());
            source.setMaxLifetime(given.getMaxLifetime());
            source.setIdleTimeout(given.getIdleTimeout());
            source.setKeepaliveTime(given.getKeepaliveTime());
        }
        return source;
    }
}
