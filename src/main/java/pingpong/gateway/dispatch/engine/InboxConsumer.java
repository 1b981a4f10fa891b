package pingpong.gateway.dispatch.engine;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.camel.Endpoint;
import org.apache.camel.Processor;
import org.apache.camel.support.DefaultConsumer;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.order.Results;
import pingpong.gateway.settings.worker.Worker;

/** Keeps the workers going for as long as the route gateway-dispatch runs. */
final class InboxConsumer extends DefaultConsumer {
    /** One may be held up by the router and one busy with a costly order, and the third is still free. */
    private static final int WORKERS = 3;

    private final InboxWorker.Tools tools;
    private final Results results;
    private final ResultMessage messages;
    private final List<InboxWorker> workers = new ArrayList<>();
    private @Nullable Worker watcher;

    InboxConsumer(
            Endpoint endpoint, Processor steps, InboxWorker.Tools tools, Results results, ResultMessage messages) {
        super(endpoint, steps);
        this.tools = tools;
        this.results = results;
        this.messages = messages;
    }

    @Override
    protected void doStart() throws Exception {
        super.doStart();
        RecentFailures failures = new RecentFailures();
        WorkerTurns turns = new WorkerTurns();
        CostlyOrders costly = new CostlyOrders(failures);
        Supplier<InboxWorker> start = () -> new InboxWorker(
                tools,
                new DispatchRoute(this, results, messages, new RouterDeadline(tools.clock()), failures),
                turns,
                costly);
        Stream.generate(start).limit(WORKERS).forEach(workers::add);
        watcher = Worker.every(
                Duration.ofSeconds(1),
                "router-deadline",
                () -> workers.replaceAll(worker -> worker.abandonIfStuck() ? start.get() : worker));
    }

    @Override
    protected void doStop() throws Exception {
        if (watcher != null) {
            watcher.close();
        }
        workers.forEach(InboxWorker::stop);
        workers.forEach(InboxWorker::close);
        workers.clear();
        super.doStop();
    }
}
