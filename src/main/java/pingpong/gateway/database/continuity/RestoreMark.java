package pingpong.gateway.database.continuity;

import java.time.Instant;
import java.util.UUID;

/** What the command restore leaves: a setting of the database, since a backup may be older than any of these tables. */
public final class RestoreMark {
    private RestoreMark() {}

    /** No two are alike, even for the same backup. */
    public static String statement(String database, Instant backupMadeAt) {
        return "ALTER DATABASE %s SET pingpong.restored = '%s %s'".formatted(database, backupMadeAt, UUID.randomUUID());
    }

    static Instant backupMadeAt(String mark) {
        return Instant.parse(mark.substring(0, mark.indexOf(' ')));
    }
}
