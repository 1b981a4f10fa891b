package pingpong.gateway.receive;

import static pingpong.gateway.settings.InvalidSettings.require;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * Where notifications arrive.
 *
 * @param path The path that takes notifications, with the paths below it.
 * @param exclusive Whether the server's port answers 404 to all else. On in the executable jar, off in an embedding
 *     application.
 * @param mostAtOnce How many notifications whose body has arrived may be in progress at once; the rest are answered
 *     503. Keep it below the server's thread count. Bodies over 16 KiB share this many times 128 KiB of memory.
 */
@ConfigurationProperties("gateway.receive")
public record ReceiveSettings(
        @DefaultValue("/notify/receive") String path,
        @DefaultValue("false") boolean exclusive,
        @DefaultValue("256") int mostAtOnce) {

    public ReceiveSettings {
        require(path.matches("/[\\w./~-]*"), "gateway.receive.path must be a path such as /notify/receive");
        require(mostAtOnce >= 10, "gateway.receive.most-at-once must be at least 10");
        path = path.replaceFirst("/+$", "");
    }
}
