package pingpong.gateway.campaign;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.stream.Collectors.partitioningBy;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionService;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.awaitility.core.ConditionFactory;
import org.awaitility.core.ConditionTimeoutException;
import pingpong.gateway.campaign.Plan.Step;
import pingpong.gateway.testing.Gateway;

/** Runs one plan on the rig: load and faults at once, then a wait for the gateway to finish, then the audit. */
final class Campaign {
    private static final int MERCHANT_THREADS = 4;
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private static final String UNFINISHED = """
            SELECT (SELECT count(*) FROM gateway.inbox)
                 + (SELECT count(*) FROM gateway.delivery WHERE state = 'PENDING')
                 + (SELECT count(*) FROM gateway.orders WHERE next_query_at IS NOT NULL)
            """;

    private final Rig rig;
    private final Plan plan;
    private final Ledger ledger;
    private final long start = System.nanoTime();
    private final CountDownLatch lanes = new CountDownLatch(2);

    private Campaign(Rig rig, Plan plan) {
        this.rig = rig;
        this.plan = plan;
        this.ledger = rig.newLedger();
    }

    static Audit run(Rig rig, Plan plan) throws InterruptedException, ExecutionException {
        Campaign campaign = new Campaign(rig, plan);
        campaign.loadAndStrike();
        campaign.settle();
        Audit audit = new Audit(campaign.ledger, Records.read(rig.postgres.sql(), plan.name()));
        campaign.say("audited\n" + Figures.of(plan, audit));
        return audit;
    }

    private void loadAndStrike() throws InterruptedException, ExecutionException {
        Merchant merchant = new Merchant(rig, ledger, plan);
        List<Callable<Void>> tasks = new ArrayList<>(Collections.nCopies(MERCHANT_THREADS, () -> {
            merchant.placeUntil(() -> lanes.getCount() == 0 && ledger.acknowledged.size() >= plan.notifications());
            return null;
        }));
        plan.steps().stream()
                .collect(partitioningBy(step -> step.mishap().runsBeside()))
                .values()
                .forEach(steps -> tasks.add(() -> {
                    strike(steps);
                    return null;
                }));
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            CompletionService<Void> ended = new ExecutorCompletionService<>(threads);
            tasks.forEach(ended::submit);
            for (int i = 0; i < tasks.size(); i++) {
                ended.take().get();
            }
        } finally {
            threads.shutdownNow();
        }
    }

    private void strike(List<Step> steps) throws IOException, InterruptedException {
        for (Step step : steps) {
            int due = ledger.acknowledged.size() + step.after();
            await(due + " acknowledged notifications, before " + step.mishap())
                    .until(() -> ledger.acknowledged.size() >= due);
            say("%s (node %d, %d ms)"
                    .formatted(step.mishap(), step.node(), step.length().toMillis()));
            step.mishap().inflict(rig, rig.nodes.get(step.node()), step.length());
        }
        lanes.countDown();
    }

    /** Waits for as long as the work shrinks. What is stuck is left for the audit to name. */
    private void settle() {
        say("the load has ended");
        try {
            for (long left = unfinished(); left > 0; ) {
                long before = left;
                left = await("less unfinished work")
                        .atMost(Duration.ofSeconds(90))
                        .pollDelay(Duration.ofMillis(500))
                        .pollInterval(Duration.ofMillis(500))
                        .until(this::unfinished, now -> now < before);
            }
        } catch (ConditionTimeoutException e) {
            say("stuck, with " + unfinished() + " pieces of work unfinished");
        }
    }

    /** The sandbox first: a push that it no longer counts is in the inbox by then. */
    private long unfinished() {
        return rig.sandbox.pendingPushes()
                + rig.postgres.sql().sql(UNFINISHED).query(Long.class).single();
    }

    private static ConditionFactory await(String what) {
        return Gateway.await().alias(what).dontCatchUncaughtExceptions().atMost(PATIENCE);
    }

    private void say(String what) {
        System.out.printf(
                "%s %4d s %7d acknowledged: %s%n",
                plan.name(), NANOSECONDS.toSeconds(System.nanoTime() - start), ledger.acknowledged.size(), what);
    }
}
