package pingpong.gateway.database;

import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.settings.InvalidSettings;

/** What the gateway needs of PostgreSQL. It is checked before anything is created there. */
final class ServerRequirements {
    private static final int OLDEST = 14;

    private static final String FACTS = """
            SELECT current_setting('server_version_num')::int / 10000 AS version,
                   current_setting('server_encoding') AS encoding
            """;

    record ServerFacts(int version, String encoding) {}

    private ServerRequirements() {}

    static void check(DataSource source, String place) {
        check(JdbcClient.create(source).sql(FACTS).query(ServerFacts.class).single(), place);
    }

    static void check(ServerFacts server, String place) {
        InvalidSettings.require(
                server.version() >= OLDEST,
                "The gateway needs PostgreSQL " + OLDEST + " or later, but the server at " + place + " has version "
                        + server.version() + ". Upgrade that server, or use another.");
        InvalidSettings.require(
                server.encoding().equals("UTF8"),
                "The gateway needs a database with the encoding UTF8, but " + place + " has " + server.encoding()
                        + ". Create one with ENCODING 'UTF8' TEMPLATE template0, and move any data there with pg_dump.");
    }
}
