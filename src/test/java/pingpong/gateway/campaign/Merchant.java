package pingpong.gateway.campaign;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.campaign.Waits.patiently;

import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import pingpong.gateway.campaign.Story.Registered;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.sandbox.SandboxOrder;

/** The load: places orders at a steady rate, registers them through the API, and has the sandbox push their results. */
final class Merchant {
    private static final int ORDERS_A_BATCH = 25;
    private static final int WHILE_STARTING = 15;
    private static final int MOST_PUSHES_WAITING = 2000;

    private final Rig rig;
    private final Ledger ledger;
    private final Plan plan;
    private final AtomicInteger batches = new AtomicInteger();
    private long due = System.nanoTime();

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
            place(IntStream.range(0, ORDERS_A_BATCH)
                    .mapToObj(
                            i -> Story.draw(plan.name() + "-" + (batch * ORDERS_A_BATCH + i), random, plan.attended()))
                    .toList());
        }
    }

    /** Slower while a node starts, which on two cores takes over a minute under the whole load. */
    private synchronized boolean awaitTurn(BooleanSupplier enough) throws InterruptedException {
        if (enough.getAsBoolean()) {
            return false;
        }
        NANOSECONDS.sleep(due - System.nanoTime());
        boolean starting = rig.nodes.stream().anyMatch(Node::isStarting);
        int rate = starting ? Math.min(WHILE_STARTING, plan.ordersASecond()) : plan.ordersASecond();
        due = System.nanoTime() + SECONDS.toNanos(ORDERS_A_BATCH) / rate;
        return true;
    }

    private void place(List<Story> stories) {
        stories.forEach(story -> ledger.stories.put(story.orderNo(), story));
        register(stories, Registered.BEFORE_ITS_PUSH);
        push(stories);
        register(stories, Registered.AFTER_ITS_PUSH);
    }

    /** An order's results race, except that half of the second reviews follow the acknowledgement of the first. */
    private void push(List<Story> stories) {
        for (int i = 0; i < stories.size(); i++) {
            Story story = stories.get(i);
            if (story.isReviewedTwice() && i % 2 == 0) {
                ledger.onceAcknowledged(
                        Result.of(story.first()),
                        () -> rig.sandbox.put(story.results().get(1)));
                rig.sandbox.put(story.first());
            } else {
                story.results().forEach(rig.sandbox::put);
            }
        }
    }

    /** The first by itself, the rest as a file. */
    private void register(List<Story> stories, Registered when) {
        List<SandboxOrder> orders = stories.stream()
                .filter(story -> story.registered() == when)
                .map(Story::first)
                .toList();
        if (!orders.isEmpty()) {
            SandboxOrder one = orders.get(0);
            call(
                    "PUT",
                    "orders/" + one.subject().kind() + "/" + one.orderNo(),
                    "json",
                    Json.write(Map.of("fields", one.fields())));
        }
        if (orders.size() > 1) {
            String lines = orders.stream()
                    .skip(1)
                    .map(order -> Json.write(Map.of(
                            "kind", order.subject().kind(), "orderNo", order.orderNo(), "fields", order.fields())))
                    .collect(joining("\n"));
            assertThat(call("POST", "orders/import", "x-ndjson", lines)).contains("\"failed\":0,");
        }
    }

    /** Repeats it, as an order service would, until a node has taken it. */
    private String call(String method, String path, String type, String body) {
        ApiCall call = new ApiCall(method, path, body).with("Content-Type", "application/" + type);
        HttpResponse<String> answer = patiently()
                .until(() -> attempt(call), got -> got.isPresent() && got.get().statusCode() < 500)
                .orElseThrow();
        assertThat(answer.statusCode()).as(answer.body()).isIn(200, 201);
        return answer.body();
    }

    private Optional<HttpResponse<String>> attempt(ApiCall call) {
        Optional<HttpResponse<String>> answer = rig.balancer.choose().flatMap(call::sendTo);
        answer.ifPresent(got -> ledger.apiStatuses.merge(got.statusCode(), 1L, Long::sum));
        return answer;
    }
}
