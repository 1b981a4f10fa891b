package pingpong.gateway.database;

import static pingpong.gateway.settings.InvalidSettings.require;

import org.postgresql.Driver;
import org.springframework.core.env.Environment;
import pingpong.gateway.problem.text.Text;

/** Checks and describes a JDBC URL. No message quotes one, since it may hold a password. */
public final class DatabaseUrl {
    private static final String PLAIN = "jdbc:postgresql:";
    private static final String EXAMPLE = "jdbc:postgresql://host:5432/database";

    private DatabaseUrl() {}

    /** Also behind a wrapping driver, as in jdbc:aws-wrapper:postgresql:. */
    public static boolean isPostgres(String url) {
        return url.matches("(?s)jdbc:([\\w-]+:)*postgresql:.*");
    }

    /** The application's data source may be another product, if the gateway has a database of its own. */
    public static void checkDataSource(Environment environment) {
        String url = environment.getProperty("spring.datasource.url", "");
        if (url.isBlank()) {
            return;
        }
        if (environment.containsProperty("gateway.database.url")) {
            requireJdbc(url, "SPRING_DATASOURCE_URL");
        } else {
            requirePostgres(url, "SPRING_DATASOURCE_URL");
        }
    }

    private static void requireJdbc(String url, String setting) {
        require(
                url.startsWith("jdbc:"),
                setting + " must begin with jdbc:, as in " + EXAMPLE
                        + ", with the user and the password in settings of their own.");
    }

    public static void requirePostgres(String url, String setting) {
        requireJdbc(url, setting);
        require(isPostgres(url), "The gateway needs PostgreSQL, so " + setting + " must look like " + EXAMPLE + ".");
        require(
                !url.matches("(?s)[^?]*@.*"),
                setting + " must not have a user or a password before the host; give them in settings of their own.");
        require(
                !url.startsWith(PLAIN) || Driver.parseURL(url, null) != null,
                setting + " cannot be read; it must look like " + EXAMPLE + ".");
    }

    /** The hosts and the database, without the parameters. */
    public static String place(String url) {
        return Text.line(url.replaceFirst("(?s)[?;&].*", "").replaceFirst(".*postgresql:(//)?", ""), 300);
    }
}
