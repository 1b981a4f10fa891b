package pingpong.gateway.server.reload;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import org.apache.camel.CamelContext;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationListener;
import org.springframework.context.event.ContextClosedEvent;
import pingpong.gateway.settings.RoutesDirectory;
import pingpong.gateway.settings.routes.RouteFolder;
import pingpong.gateway.settings.worker.Worker;

/** Reads the routes folder again and again: file events do not cross every mount, and miss a swapped link. */
final class WatchRoutes implements ApplicationListener<ContextClosedEvent>, AutoCloseable {
    private static final Duration EVERY = Duration.ofMillis(500);

    private final RoutesDirectory directory;
    private final CamelContext camel;
    private final ApplyEdit edit;
    private @Nullable RouteFolder seen;
    private @Nullable RouteFolder tried;
    private @Nullable Object lastWithRoutes;
    private final @Nullable Worker worker;

    WatchRoutes(ReloadSettings settings, RoutesDirectory directory, CamelContext camel, ApplyEdit edit) {
        this.directory = directory;
        this.camel = camel;
        this.edit = edit;
        // Before the routes are loaded, so that a folder which vanishes before the first look is missed too.
        this.seen = settings.reload() ? read() : null;
        this.worker = settings.reload() ? Worker.every(EVERY, "reloading-routes", this::look) : null;
    }

    private void look() {
        if (!camel.isStarted()) {
            return;
        }
        RouteFolder now = read();
        // Only what has stood for two looks, so that a file which is being saved is not taken for an edit.
        if (now.equals(seen) && !now.equals(tried)) {
            tried = now;
            edit.apply(now);
        }
        seen = now;
    }

    /** A lost mount must not pass for the wish to run the jar's routes in place of the user's. */
    private RouteFolder read() {
        RouteFolder now = RouteFolder.read(directory);
        Object identity = identity();
        if (!now.files().isEmpty()) {
            lastWithRoutes = identity;
        } else if (now.unreadable().isEmpty() && lastWithRoutes != null && !lastWithRoutes.equals(identity)) {
            return RouteFolder.unusable(
                    directory.path(), "The routes folder is gone, or an empty one has taken its place.");
        }
        return now;
    }

    /** What tells a mounted folder from the empty mount point under it; null if there is no folder. */
    private @Nullable Object identity() {
        try {
            return requireNonNullElse(
                    Files.readAttributes(directory.path(), BasicFileAttributes.class)
                            .fileKey(),
                    directory.path());
        } catch (IOException gone) {
            return null;
        }
    }

    /** Before Camel stops, so that no swap starts a route meanwhile. */
    @Override
    public void onApplicationEvent(ContextClosedEvent event) {
        close();
    }

    @Override
    public void close() {
        if (worker != null) {
            worker.close();
        }
    }
}
