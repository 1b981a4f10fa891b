package pingpong.gateway.database;

import static pingpong.gateway.settings.InvalidSettings.require;

import com.zaxxer.hikari.HikariDataSource;
import java.time.Duration;
import javax.sql.DataSource;
import org.springframework.boot.jdbc.DataSourceBuilder;

/** Makes the gateway's pools of connections. */
final class Connections {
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

    Connections(DataSource application, DatabaseSettings settings) {
        this.application = application;
        this.settings = settings;
    }

    HikariDataSource pool(String name, int size, Duration patience, String setUp) {
        HikariDataSource source = pool(name, size);
        source.setConnectionInitSql(SESSION + setUp);
        source.addDataSourceProperty("socketTimeout", String.valueOf(patience.toSeconds()));
        return source;
    }

    HikariDataSource pool(String name, int size) {
        HikariDataSource source = (settings.url() == null
                        ? DataSourceBuilder.derivedFrom(application)
                        : DataSourceBuilder.create()
                                .url(settings.url())
                                .username(settings.username())
                                .password(settings.password()))
                .type(HikariDataSource.class)
                .build();
        require(
                source.getJdbcUrl().contains(":postgresql:"),
                "The gateway needs PostgreSQL: point SPRING_DATASOURCE_URL or gateway.database.url at one");
        source.setPoolName("gateway-" + name);
        source.setMaximumPoolSize(size);
        source.setMinimumIdle(1);
        source.setConnectionTimeout(3000);
        source.setValidationTimeout(1000);
        source.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
        source.addDataSourceProperty("ApplicationName", "pingpong-gateway " + name);
        source.addDataSourceProperty("loginTimeout", "5");
        // The server's detail quotes the values of a failed row, which are payloads.
        source.addDataSourceProperty("logServerErrorDetail", "false");
        return source;
    }
}
