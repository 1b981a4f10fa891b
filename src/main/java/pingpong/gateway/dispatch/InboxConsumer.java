package pingpong.gateway.dispatch;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.apache.camel.CamelContext;
import org.apache.camel.Endpoint;
import org.apache.camel.Processor;
import org.apache.camel.support.DefaultConsumer;
import pingpong.gateway.database.Pool;
import pingpong.gateway.inbox.Arrival;
import pingpong.gateway.inbox.internal.InboxQueue;
import pingpong.gateway.order.Results;
import pingpong.gateway.routes.DirectRoutes;
import pingpong.gateway.worker.Doorbell;
import pingpong.gateway.worker.Worker;

/**
 * Judges the inbox for as long as its route and the router run. One lane takes the work as it comes, and a second helps
 * it with a backlog. A third stands in while the router holds up the first, and a fourth takes what they set aside.
 */
final class InboxConsumer extends DefaultConsumer {
    private static final int BATCH = 200;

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
        InboxQueue inbox = next.judging().inbox();
        Backlog backlog = new Backlog(
                BATCH, inbox::pushes, Backlog::machinesLoad, next.judging().clock());
        JudgingLane main = lane("judging", new Paced(next, backlog), inbox.doorbell(), BATCH, () -> true);
        JudgingLane helper = lane("judging-backlog", next, new Doorbell(), BATCH, backlog::wantsHelp);
        JudgingLane standIn = lane("judging-stand-in", new Eagerly(next), new Doorbell(), 20, main::isHeldUpByRouter);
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
        List<JudgingLane> lanes = List.of(main, helper, standIn, setAside);
        running = new ArrayList<>(lanes);
        running.add(Worker.every(
                Duration.ofSeconds(1), "router-deadline", () -> lanes.forEach(JudgingLane::enforceDeadline)));
    }

    private JudgingLane lane(
            String name, JudgingLane.Work work, Doorbell doorbell, int batch, BooleanSupplier isWanted) {
        return new JudgingLane(
                new JudgingLane.Plan(
                        name,
                        work,
                        doorbell,
                        batch,
                        Duration.ofMillis(500),
                        () -> isWanted.getAsBoolean() && routerRuns()),
                tools);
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

    private record Paced(TakeNextBatch next, Backlog backlog) implements JudgingLane.Work {
        @Override
        public List<Judged> judge(int most, DispatchRoute route, Consumer<List<Arrival>> onTaken) {
            backlog.beforeBatch();
            return next.judge(most, route, onTaken);
        }

        @Override
        public Duration restWhenIdle() {
            return next.restWhenIdle();
        }

        @Override
        public Duration pauseAfter(int taken) {
            return backlog.afterBatch(taken);
        }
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
