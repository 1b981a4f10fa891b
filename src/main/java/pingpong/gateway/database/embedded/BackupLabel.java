package pingpong.gateway.database.embedded;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Instant;
import java.util.Map;
import java.util.Properties;
import pingpong.gateway.problem.text.Text;
import pingpong.gateway.settings.InvalidSettings;

/**
 * What a backup says about itself. It is written last.
 *
 * @param madeAt The backup holds everything that was committed before this time.
 * @param postgres PostgreSQL's major version. Its files suit only that version, on that {@code platform}.
 */
public record BackupLabel(Instant madeAt, String gateway, String postgres, String platform) {
    static final String ENTRY = "pingpong-gateway-backup.properties";

    static BackupLabel read(InputStream in) throws IOException {
        Properties label = new Properties();
        label.load(in);
        return new BackupLabel(
                Instant.parse(label.getProperty("madeAt", "")),
                label.getProperty("gateway", ""),
                label.getProperty("postgres", ""),
                label.getProperty("platform", ""));
    }

    void write(OutputStream out) throws IOException {
        Properties label = new Properties();
        label.putAll(
                Map.of("madeAt", madeAt.toString(), "gateway", gateway, "postgres", postgres, "platform", platform));
        label.store(out, null);
    }

    void requireRestorableHere() {
        String here = PostgresPrograms.majorVersion() + " on " + PostgresPrograms.platform();
        String there = postgres + " on " + platform;
        InvalidSettings.require(
                here.equals(there),
                Text.line(
                        "The backup is of PostgreSQL " + there + ", but this jar runs PostgreSQL " + here
                                + ". Restore it on that platform, with release " + gateway + " of the gateway.",
                        300));
    }
}
