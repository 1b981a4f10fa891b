package pingpong.gateway.database;

import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The gateway's database, where it is not simply the one that spring.datasource.url names.
 *
 * @param embedded Whether to run PostgreSQL in the data folder when spring.datasource.url is not set. On in the
 *     executable jar, off in an embedding application.
 * @param embeddedPort The embedded server's port on loopback; 0 takes a free one.
 * @param url For an embedding application whose own data source is another database: the JDBC address of a PostgreSQL
 *     for the gateway.
 * @param username The user for that address.
 * @param password The password for that address.
 */
@ConfigurationProperties("gateway.database")
public record DatabaseSettings(
        @DefaultValue("false") boolean embedded,
        @DefaultValue("0") int embeddedPort,
        @Nullable String url,
        @Nullable String username,
        @Nullable String password) {

    public DatabaseSettings {
        if (url != null) {
            DatabaseUrl.requirePostgres(url, "gateway.database.url");
        }
    }

    @Override
    public String toString() {
        return "DatabaseSettings[embedded=" + embedded + "]";
    }
}
