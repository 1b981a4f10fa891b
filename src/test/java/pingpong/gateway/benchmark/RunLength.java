package pingpong.gateway.benchmark;

import java.time.Duration;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How long a run goes on sending: for a time, or for a number of requests. */
record RunLength(Duration time, @Nullable Integer requests) {
    /** With -Dbenchmark.run=30000, for a quick look, a run has that many requests instead. */
    static final RunLength MEASURED = new RunLength(Duration.ofSeconds(30), Integer.getInteger("benchmark.run"));

    /** Under full load on two cores, the JVM's compiler needs about this many runs. Every receiver gets as many. */
    static final int TO_WARM_UP = Integer.getInteger("benchmark.warm-up", 8);

    static RunLength of(int requests) {
        return new RunLength(Duration.ZERO, requests);
    }

    /** Each item is made when it is asked for, and the time counts from this call. */
    <T> Stream<T> generate(int requestsInEach, Supplier<T> next) {
        long end = System.nanoTime() + time.toNanos();
        return requests == null
                ? Stream.generate(next).takeWhile(unused -> System.nanoTime() < end)
                : Stream.generate(next).limit(Math.max(1, requests / requestsInEach));
    }
}
