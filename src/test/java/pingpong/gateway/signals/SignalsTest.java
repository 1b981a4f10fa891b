package pingpong.gateway.signals;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.io.TempDir;

/** Each condition appears and clears, in the overview, the metrics and the alerts. One gateway serves all of it. */
class SignalsTest {
    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        Troubles.watched = new WatchedGateway(folder);
    }

    @AfterAll
    static void stop() throws IOException {
        Troubles.watched.close();
    }

    @Nested
    class OfHandlers extends HandlerTroubles {}

    @Nested
    class OfQueries extends QueryTroubles {}

    @Nested
    class OfNotifications extends NotificationTroubles {}

    @Nested
    class OfNodes extends NodeTroubles {}

    @Nested
    class OfResources extends ResourceTroubles {}

    @Nested
    class OfAlerts extends AlertTroubles {}

    @Nested
    class Robots extends RobotRecipes {}

    @Nested
    class Monitoring extends MonitoringFiles {}

    @Nested
    class Flow extends FlowCounts {}
}
