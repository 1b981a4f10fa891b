package pingpong.gateway.console;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * Hawtio and the API.
 *
 * @param enabled Whether to serve them on the management port. On in the executable jar, off in an embedding
 *     application.
 */
@ConfigurationProperties("gateway.console")
public record ConsoleSettings(@DefaultValue("false") boolean enabled) {}
