package pingpong.gateway.dispatch;

import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.apache.camel.CamelContext;
import org.apache.camel.Endpoint;
import org.apache.camel.Processor;
import org.apache.camel.support.DefaultConsumer;
import pingpong.gateway.database.Pool;
import pingpong.gateway.inbox.Arrival;
import pingpong.gateway.order.Results;
import pingpong.gateway.routes.DirectRoutes;
import pingpong.gateway.worker.Doorbell;
import pingpong.gateway.worker.Worker;

/**
 * Judges the inbox for as long as its route and the router run. One lane takes the work as it comes, another what that
 * one sets aside, and a third stands in while the router holds up the first.
 */
final class InboxConsumer extends DefaultConsumer {
    private final TakeNextBatch next;
    private final JudgingLane.Tools tools;
    private List<AutoCloseable> running = List.of();

    InboxConsumer(
            Endpoint endpoint,
            Processor steps,
            TakeNextBatch next,
            Results results,
            ResultMessage messages,
            Pool pool,
            OutcomeLog outcomes,
            TraceJudging traces) {
        super(endpoint, steps);
        this.next = next;
        this.tools = new JudgingLane.Tools(
                pool,
                outcomes,
                traces,
                failures -> new DispatchRoute(
                        this,
                        results,
                        messages,
                        new RouterDeadline(next.judging().clock()),
                        failures));
    }

    @Override
    protected void doStart() throws Exception {
        super.doStart();
        Doorbell arrivals = next.judging().inbox().doorbell();
        Duration longBatch = Duration.ofMillis(500);
        JudgingLane main = new JudgingLane(
                new JudgingLane.Plan("judging", next, arrivals, 200, longBatch, this::routerRuns), tools);
        JudgingLane standIn = new JudgingLane(
                new JudgingLane.Plan(
                        "judging-stand-in",
                        new Eagerly(next),
                        new Doorbell(),
                        20,
                        longBatch,
                        () -> main.isHeldUpByRouter() && routerRuns()),
                tools);
        // Loading a crowded order costs the same for one notification as for many.
        JudgingLane setAside = new JudgingLane(
                new JudgingLane.Plan(
                        "judging-set-aside",
                        new TakeSetAside(next.judging(), next.setAside()),
                        next.setAside().doorbell(),
                        2000,
                        Duration.ofSeconds(10),
                        this::routerRuns),
                tools);
        List<JudgingLane> lanes = List.of(main, standIn, setAside);
        running = List.of(
                main,
                standIn,
                setAside,
                Worker.every(
                        Duration.ofSeconds(1), "router-deadline", () -> lanes.forEach(JudgingLane::enforceDeadline)));
    }

    @Override
    protected void doStop() throws Exception {
        for (AutoCloseable part : running) {
            part.close();
        }
        super.doStop();
    }

    private boolean routerRuns() {
        CamelContext camel = getEndpoint().getCamelContext();
        return camel.isStarted() && DirectRoutes.isRunning(camel, "router");
    }

    /** The doorbell of arrivals wakes only the main lane, so the stand-in looks often. */
    private record Eagerly(TakeNextBatch next) implements JudgingLane.Work {
        @Override
        public List<Judged> judge(int most, DispatchRoute route, Consumer<List<Arrival>> onTaken) {
            return next.judge(most, route, onTaken);
        }

        @Override
        public Duration restWhenIdle() {
            return Duration.ofMillis(10);
        }
    }
}
