package pingpong.gateway.database;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.stream.Stream;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.settings.InvalidSettings;

/** A schema's version is the number of its newest migration. */
public final class SchemaVersion {
    static final int OWN = newestMigration();

    /** Begins every connection. The database refuses the writes of one that states less than is installed. */
    static final String STATE_OWN = "SET gateway.schema_version = " + OWN + ";";

    static final String INSTALLED = "SELECT coalesce(max(version::integer), 0) FROM gateway.flyway_schema_history";

    private SchemaVersion() {}

    /** Zero for a database that no gateway has used. */
    static int installed(JdbcClient sql) {
        boolean used = sql.sql("SELECT to_regclass('gateway.flyway_schema_history') IS NOT NULL")
                .query(Boolean.class)
                .single();
        return used ? sql.sql(INSTALLED).query(Integer.class).single() : 0;
    }

    /** @param place of the database, for the message */
    public static void refuseNewer(JdbcClient sql, String place) {
        int installed = installed(sql);
        InvalidSettings.require(
                installed <= OWN,
                "A newer version of the gateway has upgraded the database at " + place + " to schema " + installed
                        + ", and this version knows only schema " + OWN
                        + ". Use the newer version, or restore the backup from before the upgrade.");
    }

    private static int newestMigration() {
        try {
            return Stream.of(new PathMatchingResourcePatternResolver(SchemaVersion.class.getClassLoader())
                            .getResources("classpath*:pingpong/gateway/migration/V*.sql"))
                    .mapToInt(file ->
                            Integer.parseInt(String.valueOf(file.getFilename()).replaceAll("^V|__.*", "")))
                    .max()
                    .orElseThrow();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
