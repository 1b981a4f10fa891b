package pingpong.gateway.signals;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Alerts about the database itself. With no database to agree through, each node speaks for itself. */
final class NodeAlerts {
    private final DatabaseWatch database;
    private final @Nullable DiskWatch disk;
    private final AlertRoute route;
    private final Set<String> firing = new HashSet<>();

    NodeAlerts(DatabaseWatch database, @Nullable DiskWatch disk, AlertRoute route) {
        this.database = database;
        this.disk = disk;
        this.route = route;
    }

    void tellChanges() {
        tell(
                "DATABASE",
                database.trouble()
                        .map(cause -> "A node cannot write to the database, and answers PingPong with 503. " + cause));
        if (disk != null) {
            tell("DISK", disk.trouble());
        }
    }

    private void tell(String name, Optional<String> trouble) {
        if (!route.isRunning() || trouble.isPresent() == firing.contains(name)) {
            return;
        }
        if (trouble.isPresent()) {
            route.send(new Alert(name, "", 1, trouble.get()));
            firing.add(name);
        } else {
            route.send(Alert.over(name, ""));
            firing.remove(name);
        }
    }
}
