package pingpong.gateway.dispatch;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import pingpong.gateway.database.Database;
import pingpong.gateway.inbox.Arrival;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.SharedGateway;
import pingpong.gateway.worker.Doorbell;

class JudgingLaneTest extends SharedGateway {
    /** Another lane has held the notification meanwhile, and the router may have been repaired since. */
    @Test
    void aLaneThatWasOffDoesNotHoldANotificationForAnOldFailure() {
        Arrival arrival = new Arrival(1, Instant.EPOCH, new byte[0], null, false, false);
        List<String> remembered = new CopyOnWriteArrayList<>();
        JudgingLane.Work failing = new JudgingLane.Work() {
            @Override
            public List<Judged> judge(int most, DispatchRoute route, Consumer<List<Arrival>> onTaken) {
                remembered.add(String.valueOf(route.failures().inRouter(arrival.id())));
                throw route.failures().blameRouter(arrival, "broken");
            }

            @Override
            public Duration restWhenIdle() {
                return Duration.ZERO;
            }
        };
        AtomicInteger turn = new AtomicInteger();
        List<Integer> turnsOn = List.of(1, 2, 3, 5);

        try (JudgingLane unused = new JudgingLane(
                new JudgingLane.Plan(
                        "test",
                        failing,
                        new Doorbell(),
                        1,
                        Duration.ofSeconds(1),
                        () -> turnsOn.contains(turn.incrementAndGet())),
                new JudgingLane.Tools(
                        gateway.bean(Database.class).work(),
                        null,
                        null,
                        failures -> new DispatchRoute(null, null, null, null, failures)))) {
            Gateway.await().until(() -> remembered.size() == turnsOn.size());
        }

        assertThat(remembered).containsExactly("null", "null", "broken", "null");
    }
}
