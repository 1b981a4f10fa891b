package pingpong.gateway.testing;

import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.DatabaseSettings;

/** A user of PostgreSQL who is no superuser, and has only the privilege that the manual asks for. */
public final class PlainLogin {
    private static final String NAME = "plain";
    private static final String PASSWORD = "plain-password";
    public static final String USERNAME_SETTING = "spring.datasource.username=" + NAME;
    public static final String PASSWORD_SETTING = "spring.datasource.password=" + PASSWORD;

    private PlainLogin() {}

    /** @param superuser connected to the database in question */
    public static void admit(JdbcClient superuser) {
        superuser.sql("""
                DO $$ BEGIN
                    SET LOCAL scram_iterations = 1; -- halves the cost of a connection
                    IF to_regrole('%1$s') IS NULL THEN CREATE USER %1$s PASSWORD '%2$s'; END IF;
                    EXECUTE format('GRANT CREATE ON DATABASE %%I TO %1$s', current_database());
                END $$
                """.formatted(NAME, PASSWORD)).update();
    }

    /** All that a node is to the database, without the seconds that a whole gateway takes to start. */
    public static Database node(String url) {
        return new Database(
                new DriverManagerDataSource(), new DatabaseSettings(false, 0, url, NAME, PASSWORD), System::nanoTime);
    }
}
