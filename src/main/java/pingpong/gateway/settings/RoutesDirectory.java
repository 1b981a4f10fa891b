package pingpong.gateway.settings;

import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.boot.context.properties.bind.BindResult;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.Environment;

/**
 * Where the settings say that the user's routes are.
 *
 * @param named whether gateway.routes-dir is given
 */
public record RoutesDirectory(Path path, boolean named) {
    public static RoutesDirectory of(Environment settings) {
        BindResult<String> given = Binder.get(settings).bind("gateway.routes-dir", String.class);
        return new RoutesDirectory(Path.of(given.orElse("routes")), given.isBound());
    }

    /** If someone named it or made a link for it, the jar's routes in its place would send results to the wrong place. */
    public boolean mustExist() {
        return named || Files.isSymbolicLink(path);
    }
}
