package pingpong.gateway.reload;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.camel.CamelContext;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationListener;
import org.springframework.context.event.ContextClosedEvent;
import pingpong.gateway.routes.RouteFolder;
import pingpong.gateway.text.Text;
import pingpong.gateway.worker.Worker;

/** Reads the routes folder again and again: file events do not cross every mount, and miss a swapped link. */
final class WatchRoutes implements ApplicationListener<ContextClosedEvent>, AutoCloseable {
    private static final Duration EVERY = Duration.ofMillis(500);

    private final Path folder;
    private final CamelContext camel;
    private final ApplyEdit edit;
    private @Nullable RouteFolder seen;
    private @Nullable RouteFolder tried;
    private final @Nullable Worker worker;

    WatchRoutes(ReloadSettings settings, Path folder, CamelContext camel, ApplyEdit edit) {
        this.folder = folder;
        this.camel = camel;
        this.edit = edit;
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

    private RouteFolder read() {
        try {
            // A lost mount must not pass for the wish to run the jar's routes in place of the user's.
            if (tried != null
                    && !(tried.files().isEmpty() && tried.unreadable().isEmpty())
                    && !Files.isDirectory(folder)) {
                return unreadable("The folder is gone.");
            }
            return RouteFolder.read(folder);
        } catch (IOException e) {
            return unreadable("It cannot be read: " + Text.cause(e));
        }
    }

    private RouteFolder unreadable(String problem) {
        return new RouteFolder(folder, Map.of(), List.of(new RouteFolder.Unreadable("", 0, problem)));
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
