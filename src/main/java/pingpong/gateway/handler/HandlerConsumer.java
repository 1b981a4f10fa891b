package pingpong.gateway.handler;

import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.camel.Processor;
import org.apache.camel.support.DefaultConsumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pingpong.gateway.database.Database;
import pingpong.gateway.settings.tracing.Tracing;
import pingpong.gateway.settings.worker.Doorbell;
import pingpong.gateway.settings.worker.MonotonicClock;
import pingpong.gateway.settings.worker.Worker;

/** Delivers a handler's queue for as long as its route runs. */
final class HandlerConsumer extends DefaultConsumer {
    private static final Logger log = LoggerFactory.getLogger(HandlerConsumer.class);

    record Services(
            Database database, Doorbells doorbells, MonotonicClock clock, MeterRegistry meters, Tracing tracing) {}

    private final HandlerEndpoint endpoint;
    private final Services services;
    private @Nullable Running running;

    HandlerConsumer(HandlerEndpoint endpoint, Processor route, Services services) {
        super(endpoint, route);
        this.endpoint = endpoint;
        this.services = services;
    }

    @Override
    protected void doStart() throws Exception {
        super.doStart();
        running = new Running();
    }

    @Override
    protected void doStop() throws Exception {
        if (running != null) {
            running.stop();
            running = null;
        }
        super.doStop();
    }

    private final class Running {
        private final Doorbell doorbell = services.doorbells.of(endpoint.name());
        private final CountDownLatch drained = new CountDownLatch(1);
        private final RequiredRoutes requiredRoutes = new RequiredRoutes(endpoint.name(), getRoute());
        private final @Nullable HandlerTransaction transaction;
        private final AttemptThreads threads;
        private final DeliveryLoop loop;
        private final ParkBlocked parking;
        private final Worker worker;
        private volatile boolean stopping;

        Running() {
            HandlerSettings settings = endpoint.settings();
            HandlerQueue queue = new HandlerQueue(endpoint.name(), services.database.work(), services.tracing.isOn());
            parking = new ParkBlocked(queue, services.database.work());
            transaction = settings.transacted() ? new HandlerTransaction(endpoint, services.database, queue) : null;
            RunRoute route = new RunRoute(
                    HandlerConsumer.this,
                    settings.deadline(),
                    Acceptance.parse(settings.acceptIf()),
                    transaction,
                    new TraceAttempts(services.tracing, endpoint.name()));
            threads = new AttemptThreads(endpoint.name(), settings.concurrency(), route::run, doorbell::ring);
            loop = new DeliveryLoop(endpoint, queue, threads, services);
            worker = Worker.start("handler-" + endpoint.name(), doorbell, this::round);
        }

        private Duration round() {
            boolean last = stopping;
            try {
                boolean takeMore = !last && requiredRoutes.areRunning();
                Duration rest = loop.round(takeMore);
                if (takeMore) {
                    parking.runIfDue();
                }
                return rest;
            } finally {
                if (last && loop.isEmpty()) {
                    drained.countDown();
                }
            }
        }

        /** Attempts in progress end and are recorded; those not begun are given back. */
        void stop() throws InterruptedException {
            stopping = true;
            doorbell.ring();
            try (transaction;
                    threads;
                    worker) {
                if (!drained.await(endpoint.settings().deadline().toMillis() + 2000, TimeUnit.MILLISECONDS)) {
                    log.warn("The handler {} stops with attempts unrecorded; they will be repeated", endpoint.name());
                }
            }
        }
    }
}
