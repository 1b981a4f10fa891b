package pingpong.gateway.forward;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Runs a quick action after a wait, unless it is closed first. Closing a socket is the only way to free its reader. */
final class Alarm implements AutoCloseable {
    private final CompletableFuture<Boolean> rang = new CompletableFuture<>();

    Alarm(Duration wait, Runnable action) {
        var unused = rang.completeOnTimeout(true, wait.toNanos(), TimeUnit.NANOSECONDS)
                .thenAccept(due -> {
                    if (due) {
                        action.run();
                    }
                });
    }

    boolean hasRung() {
        return rang.getNow(false);
    }

    @Override
    public void close() {
        rang.complete(false);
    }
}
