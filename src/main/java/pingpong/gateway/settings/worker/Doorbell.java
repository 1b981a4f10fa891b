package pingpong.gateway.settings.worker;

import java.time.Duration;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;

/** Tells one waiting worker that there is work. A ring while it is busy is remembered; many count as one. */
public final class Doorbell {
    private final BlockingQueue<Boolean> rung = new ArrayBlockingQueue<>(1);

    public void ring() {
        rung.offer(true);
    }

    void await(Duration atMost) throws InterruptedException {
        rung.poll(atMost.toNanos(), TimeUnit.NANOSECONDS);
    }
}
