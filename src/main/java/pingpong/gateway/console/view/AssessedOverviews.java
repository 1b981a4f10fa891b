package pingpong.gateway.console.view;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import pingpong.gateway.console.ConsoleMessages;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.DatabaseClock;
import pingpong.gateway.problem.text.ExceptionMessages;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.settings.PingPongSettings;
import pingpong.gateway.signals.assessment.Assessments;
import pingpong.gateway.signals.assessment.Condition;

/** The overview with its conditions. It answers in time even when the database does not. */
public final class AssessedOverviews implements AutoCloseable {
    private static final Duration DEADLINE = Duration.ofSeconds(10);
    private static final Duration DEADLINE_WITHOUT_WRITES = Duration.ofSeconds(1);

    /** @param figures null if the database could not be read. The conditions then begin with the cause */
    public record AssessedOverview(
            String appId,
            List<Condition> conditions,
            @JsonUnwrapped Overviews.@Nullable Overview figures) {}

    private final Overviews overviews;
    private final Assessments assessments;
    private final String appId;
    private final DatabaseClock clock;
    private final ExecutorService threads;

    AssessedOverviews(Overviews overviews, Assessments assessments, PingPongSettings application, Database database) {
        this.overviews = overviews;
        this.assessments = assessments;
        this.appId = application.appId();
        this.clock = database.clock();
        CustomizableThreadFactory factory = new CustomizableThreadFactory("gateway-overview-");
        factory.setDaemon(true);
        this.threads = Executors.newFixedThreadPool(4, factory);
    }

    public AssessedOverview now() throws InterruptedException {
        Duration deadline = assessments.isDatabaseUp() ? DEADLINE : DEADLINE_WITHOUT_WRITES;
        Future<Overviews.Overview> reading = threads.submit(() -> {
            assessments.refreshIfQuick();
            return overviews.now();
        });
        Message cause;
        try {
            Overviews.Overview figures = reading.get(deadline.toMillis(), TimeUnit.MILLISECONDS);
            return new AssessedOverview(appId, assessments.conditions(), figures);
        } catch (ExecutionException e) {
            cause = ExceptionMessages.cause(e);
        } catch (TimeoutException e) {
            reading.cancel(false);
            cause = ConsoleMessages.DATABASE_UNAVAILABLE.with();
        }
        return new AssessedOverview(appId, assessments.conditionsDespite(cause, clock.instant()), null);
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
