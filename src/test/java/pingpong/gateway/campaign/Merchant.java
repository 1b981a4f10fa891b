package pingpong.gateway.campaign;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static pingpong.gateway.campaign.Waits.patiently;

import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import pingpong.gateway.campaign.Story.Registered;

/** The load: places orders at a steady rate, registers them through the API, and has the sandbox push their results. */
final class Merchant {
    private static final int ORDERS_A_BATCH = 25;
    private static final int WHILE_STARTING = 1;
    private static final int MOST_PUSHES_WAITING = 2000;

    private final Rig rig;
    private final Ledger ledger;
    private final Plan plan;
    private final AtomicInteger batches = new AtomicInteger();
    private long lastTurn = System.nanoTime() - SECONDS.toNanos(ORDERS_A_BATCH);

    Merchant(Rig rig, Ledger ledger, Plan plan) {
        this.rig = rig;
        this.ledger = ledger;
        this.plan = plan;
    }

    /** Several threads may call this. A batch depends on the seed and its number alone, whichever of them places it. */
    void placeUntil(BooleanSupplier enough) throws InterruptedException {
        while (awaitTurn(enough)) {
            int batch = batches.getAndIncrement();
            patiently().until(() -> rig.pendingPushes() < MOST_PUSHES_WAITING);
            RandomGenerator random = new SplittableRandom((plan.seed() << 32) + batch);
            place(
                    IntStream.range(0, ORDERS_A_BATCH)
                            .mapToObj(i -> new DrawStory(plan.name() + "-" + (batch * ORDERS_A_BATCH + i), random))
                            .map(draw -> plan.attended() ? draw.any() : draw.unattended())
                            .toList(),
                    random);
        }
    }

    private synchronized boolean awaitTurn(BooleanSupplier enough) throws InterruptedException {
        while (!enough.getAsBoolean()) {
            long left = lastTurn + SECONDS.toNanos(ORDERS_A_BATCH) / ordersASecond() - System.nanoTime();
            if (left <= 0) {
                lastTurn = System.nanoTime();
                return true;
            }
            NANOSECONDS.sleep(Math.min(left, SECONDS.toNanos(1)));
        }
        return false;
    }

    /** A node starts on one thread, which on two busy cores can take minutes. */
    private int ordersASecond() {
        return rig.isANodeStarting() ? WHILE_STARTING : plan.ordersASecond();
    }

    private void place(List<Story> stories, RandomGenerator random) {
        OrderService orders = new OrderService(rig.balancer, ledger);
        stories.forEach(story -> ledger.stories.put(story.orderNo(), story));
        orders.register(those(stories, Registered.BEFORE_ITS_PUSH));
        those(stories, Registered.THEN_CANCELLED).forEach(orders::registerAndCancel);
        stories.forEach(new TellStory(rig, ledger, random)::tell);
        orders.register(those(stories, Registered.AFTER_ITS_PUSH));
    }

    private static List<Story> those(List<Story> stories, Registered when) {
        return stories.stream().filter(story -> story.registered() == when).toList();
    }
}
