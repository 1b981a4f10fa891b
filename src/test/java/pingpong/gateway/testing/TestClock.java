package pingpong.gateway.testing;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;

/** One node's clock. It shows the {@link TestTime} of its database, unless it has been set wrong. */
public final class TestClock extends Clock {
    private final TestTime time;
    private final Runnable afterStepBack;
    private volatile Duration error = Duration.ZERO;

    TestClock(TestTime time, Runnable afterStepBack) {
        this.time = time;
        this.afterStepBack = afterStepBack;
    }

    /** For the database and all its nodes. */
    public void advance(Duration by) {
        time.advance(by);
        if (by.isNegative()) {
            afterStepBack.run();
        }
    }

    /** For this node alone. Zero sets it right again. */
    public void setWrongBy(Duration ahead) {
        error = ahead;
    }

    @Override
    public Instant instant() {
        return time.now().plus(error);
    }

    @Override
    public ZoneId getZone() {
        return ZoneOffset.UTC;
    }

    @Override
    public Clock withZone(ZoneId zone) {
        throw new UnsupportedOperationException();
    }
}
