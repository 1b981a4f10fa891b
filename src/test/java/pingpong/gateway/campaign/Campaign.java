package pingpong.gateway.campaign;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static pingpong.gateway.campaign.Waits.patiently;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionService;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BooleanSupplier;
import org.awaitility.core.ConditionTimeoutException;
import pingpong.gateway.campaign.Plan.Step;

/** Runs one plan on the rig: load, faults and the operator at once, then a wait for the end of the work, then the audit. */
final class Campaign {
    private static final int MERCHANT_THREADS = 4;
    private static final int FEWEST_NOTIFICATIONS_BETWEEN_FAULTS = 20;
    private static final Duration BETWEEN_OPERATORS_ROUNDS = Duration.ofSeconds(1);

    private static final Duration BETWEEN_BULK_ACTIONS = Duration.ofSeconds(3);

    private static final String UNFINISHED = """
            SELECT (SELECT count(*) FROM gateway.inbox)
                 + (SELECT count(*) FROM gateway.delivery WHERE state = 'PENDING' OR state = 'DEAD' AND :attended)
                 + (SELECT count(*) FROM gateway.orders WHERE next_query_at IS NOT NULL)
                 + (SELECT count(*) FROM gateway.notification WHERE outcome = 'HELD' AND reason <> 'OUT_OF_ORDER' AND :attended)
            """;

    private final Rig rig;
    private final Plan plan;
    private final Ledger ledger;
    private final OperatorsDesk desk;
    private final long start = System.nanoTime();
    private final CountDownLatch lanes;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private volatile boolean settled;

    private Campaign(Rig rig, Plan plan) {
        this.rig = rig;
        this.plan = plan;
        ledger = rig.newLedger();
        desk = new OperatorsDesk(rig.balancer, ledger);
        lanes = new CountDownLatch(plan.lanes().size());
    }

    static Audit run(Rig rig, Plan plan) throws InterruptedException, ExecutionException, IOException {
        Campaign campaign = new Campaign(rig, plan);
        try {
            campaign.play();
        } finally {
            campaign.threads.shutdownNow();
        }
        return campaign.audit();
    }

    private void play() throws InterruptedException, ExecutionException {
        Runnable requestsAndHolds = () -> {
            new DecideRequests(desk, ledger).round();
            new DecideHolds(desk, ledger).round();
            new DecideDeliveries(desk, ledger).dismissOvertakenReplays();
        };
        List<Future<Void>> operators = List.of(
                threads.submit(inRounds(requestsAndHolds, BETWEEN_OPERATORS_ROUNDS, () -> settled)),
                threads.submit(inRounds(new DecideInBulk(desk, ledger)::onHolds, BETWEEN_BULK_ACTIONS, () -> settled)),
                threads.submit(
                        inRounds(new Recovery(desk, ledger)::acceptAlarms, BETWEEN_BULK_ACTIONS, () -> settled)));
        Future<?> resuming = threads.submit(() -> patiently()
                .forever()
                .pollInterval(BETWEEN_OPERATORS_ROUNDS)
                .until(() -> {
                    new ResumeAfterSilence(rig, !plan.attended()).round();
                    return settled;
                }));
        loadAndStrike();
        say("the load has ended");
        settle();
        settled = true;
        for (Future<Void> operator : operators) {
            operator.get();
        }
        resuming.get();
        if (plan.attended()) {
            new DecideHolds(desk, ledger).dismissThoseOutOfOrder();
            rig.overviews.expectNone(rig.nodes);
            LocalDate today = LocalDate.now(ZoneOffset.UTC);
            ledger.totals = Optional.of(
                    desk.insist(ApiCall.get("totals?from=" + today.minusDays(1) + "&to=" + today.plusDays(1))));
        }
    }

    private Audit audit() throws IOException {
        Audit audit = new Audit(ledger, records());
        String figures = Figures.of(plan, audit, Duration.ofNanos(System.nanoTime() - start));
        say("audited\n" + figures);
        if (plan.attended()) {
            Files.writeString(Path.of("target/campaign-" + plan.seed() + ".txt"), figures);
        }
        return audit;
    }

    /** A replay that timed out on a frozen node runs when that node wakes, which may be after the work seemed finished. */
    private Records records() {
        Records records = Records.read(rig.postgres.sql(), plan.name());
        while (records.anyPending() && settle()) {
            records = Records.read(rig.postgres.sql(), plan.name());
        }
        return records;
    }

    private void loadAndStrike() throws InterruptedException, ExecutionException {
        BooleanSupplier enough = () -> lanes.getCount() == 0 && ledger.acknowledged.size() >= plan.notifications();
        Merchant merchant = new Merchant(rig, ledger, plan);
        List<Callable<Void>> tasks = new ArrayList<>(Collections.nCopies(MERCHANT_THREADS, () -> {
            merchant.placeUntil(enough);
            return null;
        }));
        tasks.add(inRounds(new DecideDeliveries(desk, ledger)::round, BETWEEN_OPERATORS_ROUNDS, enough));
        tasks.add(inRounds(new DecideInBulk(desk, ledger)::onDeliveries, BETWEEN_BULK_ACTIONS, enough));
        plan.lanes()
                .forEach(steps -> tasks.add(() -> {
                    strike(steps);
                    return null;
                }));
        CompletionService<Void> ended = new ExecutorCompletionService<>(threads);
        tasks.forEach(ended::submit);
        for (int i = 0; i < tasks.size(); i++) {
            ended.take().get();
        }
    }

    /** Like the merchant, the operators leave the processor to a node that starts. */
    private Callable<Void> inRounds(Runnable operator, Duration between, BooleanSupplier over) {
        return () -> {
            patiently()
                    .forever()
                    .pollDelay(Duration.ZERO)
                    .pollInterval((count, last) -> rig.isANodeStarting() ? between.multipliedBy(3) : between)
                    .until(() -> {
                        if (!plan.attended() || over.getAsBoolean()) {
                            return true;
                        }
                        operator.run();
                        return false;
                    });
            return null;
        };
    }

    private void strike(List<Step> steps) throws IOException, InterruptedException, SQLException {
        for (Step step : steps) {
            int due = Math.max(step.due(), ledger.acknowledged.size() + FEWEST_NOTIFICATIONS_BETWEEN_FAULTS);
            // Only a standstill is a failure. How long the load takes depends on the machine, and on the other lanes.
            for (int seen = ledger.acknowledged.size(); seen < due; ) {
                int before = seen;
                seen = patiently()
                        .alias("more than " + before + " acknowledged notifications, before " + step.mishap())
                        .until(ledger.acknowledged::size, now -> now > before);
            }
            if (step.mishap().strikesTheDatabase()) {
                rig.startOrOutage.lockInterruptibly();
                try {
                    inflict(step);
                } finally {
                    rig.startOrOutage.unlock();
                }
            } else {
                inflict(step);
            }
        }
        lanes.countDown();
    }

    private void inflict(Step step) throws IOException, InterruptedException, SQLException {
        say("%s (node %d, %d ms)"
                .formatted(step.mishap(), step.node(), step.length().toMillis()));
        ledger.faultsInProgress.incrementAndGet();
        step.mishap().inflict(rig, rig.nodes.get(step.node()), step.length());
        ledger.faultsInProgress.decrementAndGet();
        say(step.mishap() + " is over");
    }

    /** Waits for as long as the work shrinks, and says whether it ended. What is stuck is left for the audit to name. */
    private boolean settle() {
        try {
            for (long left = unfinished(); left > 0; ) {
                long before = left;
                left = patiently()
                        .atMost(Duration.ofSeconds(90))
                        .pollDelay(Duration.ofMillis(500))
                        .pollInterval(Duration.ofMillis(500))
                        .until(this::unfinished, now -> now < before);
            }
            return true;
        } catch (ConditionTimeoutException e) {
            say("stuck, with " + unfinished() + " pieces of work unfinished. Held: "
                    + Records.read(rig.postgres.sql(), plan.name()).held().stream()
                            .filter(hold -> !hold.dismissed())
                            .limit(10)
                            .map(hold -> hold + " of " + ledger.stories.get(hold.orderNo()))
                            .toList());
            return false;
        }
    }

    /** The pushes first: one that is no longer counted is in the inbox by then. */
    private long unfinished() {
        return rig.pendingPushes()
                + rig.postgres
                        .sql()
                        .sql(UNFINISHED)
                        .param("attended", plan.attended())
                        .query(Long.class)
                        .single();
    }

    private void say(String what) {
        System.out.printf(
                "%s %4d s %7d acknowledged: %s%n",
                plan.name(), NANOSECONDS.toSeconds(System.nanoTime() - start), ledger.acknowledged.size(), what);
    }
}
