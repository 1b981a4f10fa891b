package pingpong.gateway.cli;

import java.nio.file.Path;
import java.util.List;
import pingpong.gateway.database.DatabaseSettings;
import pingpong.gateway.settings.FolderSettings;
import pingpong.gateway.settings.InvalidSettings;

/** The data folder that backup and restore work on. */
final class EmbeddedDataDir {
    private EmbeddedDataDir() {}

    /** Refuses if the gateway would keep its state elsewhere: what is left in the folder is then not its database. */
    static Path of(List<String> arguments) {
        CommandSettings settings = new CommandSettings(arguments);
        DatabaseSettings database = settings.bind(DatabaseSettings.class);
        InvalidSettings.require(
                database.embedded()
                        && database.url() == null
                        && settings.environment()
                                .getProperty("spring.datasource.url", "")
                                .isBlank(),
                "This command is for the embedded database, and these settings use another PostgreSQL."
                        + " Use that server's own tools, such as pg_dump and pg_restore.");
        return settings.bind(FolderSettings.class).data();
    }
}
