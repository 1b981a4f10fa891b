package pingpong.gateway.settings.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Gateway.await;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WorkerTest {
    private final List<Thread> steps = new CopyOnWriteArrayList<>();

    /** Reporting it needs memory too. */
    private static final class Unreportable extends RuntimeException {
        private static final long serialVersionUID = 1;

        @Override
        public String getMessage() {
            throw new OutOfMemoryError("Java heap space");
        }
    }

    @Test
    void itWorksOnAfterMemoryRanOutWhileAFailureWasReported() {
        Worker worker = failingOnce(new Unreportable());
        try (worker) {
            await().until(() -> steps.size() == 2);
            assertThat(steps.get(1)).isNotSameAs(steps.get(0));
        }
    }

    @Test
    void itWorksOnAfterItWasInterruptedAtRest() {
        Worker worker = Worker.start("test", new Doorbell(), () -> {
            steps.add(Thread.currentThread());
            return Duration.ofHours(1);
        });
        try (worker) {
            await().until(() -> !steps.isEmpty() && steps.get(0).getState() == Thread.State.TIMED_WAITING);

            steps.get(0).interrupt();

            await().until(() -> steps.size() == 2);
            assertThat(ThreadDeaths.recent()).contains(new ThreadDeaths.Death("gateway-test", "InterruptedException"));
        }
        await().until(() -> steps.stream().noneMatch(Thread::isAlive));
    }

    @Test
    void anOrdinaryFailureIsTriedAgainOnTheSameThread() {
        Worker worker = failingOnce(new IllegalStateException("The database is away"));
        try (worker) {
            await().until(() -> steps.size() == 2);

            assertThat(steps.get(1)).isSameAs(steps.get(0));
            assertThat(ThreadDeaths.recent()).isEmpty();
        }
    }

    @Test
    void stepsThatHangDelayNoOther() {
        Semaphore database = new Semaphore(0);
        List<Worker> hanging = Stream.generate(
                        () -> Worker.every(Duration.ofHours(1), "hanging", database::acquireUninterruptibly))
                .limit(20)
                .toList();
        Worker worker = Worker.every(Duration.ofMillis(1), "test", () -> steps.add(Thread.currentThread()));
        try (worker) {
            await().until(() -> database.getQueueLength() == 20);
            steps.clear();

            await().until(() -> steps.size() >= 3);
        } finally {
            database.release(20);
            hanging.forEach(Worker::close);
        }
    }

    private Worker failingOnce(RuntimeException failure) {
        return Worker.every(Duration.ofHours(1), "test", () -> {
            steps.add(Thread.currentThread());
            if (steps.size() == 1) {
                throw failure;
            }
        });
    }
}
