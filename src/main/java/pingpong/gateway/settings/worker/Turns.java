package pingpong.gateway.settings.worker;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.problem.text.Message;

/** Lets a few callers work at once and some more wait. The rest are refused at once. */
public final class Turns {
    private final Semaphore running;
    private final Semaphore admitted;
    private final Duration longestWait;
    private final Message refusal;

    /** It ends when it is closed. */
    public interface Turn extends AutoCloseable {
        @Override
        void close();
    }

    public Turns(int atOnce, int mostWaiting, Duration longestWait, Message refusal) {
        this.running = new Semaphore(atOnce, true);
        this.admitted = new Semaphore(atOnce + mostWaiting);
        this.longestWait = longestWait;
        this.refusal = refusal;
    }

    /** Waits for a turn, or refuses with a Problem. */
    public Turn take() {
        if (!admitted.tryAcquire()) {
            throw Problem.busy(refusal);
        }
        boolean taken = false;
        try {
            taken = running.tryAcquire(longestWait.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Problem.busy(WorkerMessages.GATEWAY_STOPPING.with());
        } finally {
            if (!taken) {
                admitted.release();
            }
        }
        if (!taken) {
            throw Problem.busy(refusal);
        }
        return () -> {
            running.release();
            admitted.release();
        };
    }
}
