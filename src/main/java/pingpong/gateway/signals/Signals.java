package pingpong.gateway.signals;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.worker.Doorbell;
import pingpong.gateway.worker.Worker;

/** Surveys on one thread and alerts on another, so that a slow alert route leaves the gauges fresh. */
final class Signals implements AutoCloseable {
    private final DatabaseWatch database;
    private final AlertRoute route;
    private final TellAlerts tell;
    private final AtomicReference<@Nullable Survey> untold = new AtomicReference<>();
    private final Worker surveying;
    private final Worker alerting;

    Signals(
            TakeSurvey survey,
            DatabaseWatch database,
            AlertRoute route,
            TellAlerts tell,
            Duration every,
            MeterRegistry meters) {
        this.database = database;
        this.route = route;
        this.tell = tell;
        Gauge.builder("gateway.database.up", () -> database.isUp() ? 1 : 0).register(meters);
        Gauges gauges = new Gauges(meters);
        Doorbell surveyed = new Doorbell();
        surveying = Worker.every(every, "survey", () -> {
            Survey latest = survey.now();
            gauges.show(latest);
            untold.set(latest);
            surveyed.ring();
        });
        alerting = Worker.start("alerts", surveyed, () -> {
            alert();
            return every;
        });
    }

    private void alert() {
        Survey latest = untold.getAndSet(null);
        if (latest != null && route.isRunning() && database.isUp()) {
            tell.of(latest);
        }
    }

    @Override
    public void close() {
        alerting.close();
        surveying.close();
    }
}
