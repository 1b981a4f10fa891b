package pingpong.gateway.settings.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Gateway.await;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import pingpong.gateway.testing.SharedGateway;

class LibraryThreadsTest extends SharedGateway {
    /** An upgrade of a library that renames its thread fails here. */
    @Test
    void theThreadsOfTomcatAndQuartzAreFound() {
        for (String name : List.of("-Acceptor", "-Poller", "gateway-quartz")) {
            await().untilAsserted(() -> assertThat(Thread.getAllStackTraces().keySet().stream()
                            .filter(thread -> thread.getName().endsWith(name)))
                    .as(name)
                    .isNotEmpty()
                    .allMatch(LibraryThreadsTest::isWatched));
        }
    }

    @Test
    void aLoopThatDiesIsRunAgain() throws InterruptedException {
        AtomicInteger runs = new AtomicInteger();
        Thread thread = new Thread(
                () -> {
                    if (runs.incrementAndGet() == 1) {
                        await().until(() -> isWatched(Thread.currentThread()));
                        throw new OutOfMemoryError("Java heap space");
                    }
                },
                "some-library");

        thread.start();
        LibraryThreads watched = new LibraryThreads(Pattern.compile(thread.getName()));
        try (watched) {
            thread.join();

            assertThat(runs).hasValue(2);
            assertThat(ThreadDeaths.recent())
                    .extracting(ThreadDeaths.Death::thread)
                    .contains(thread.getName());
        }
    }

    private static boolean isWatched(Thread thread) {
        return !(thread.getUncaughtExceptionHandler() instanceof ThreadGroup);
    }
}
