package pingpong.gateway.console.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class SlowSumsTest {
    private long nanos;
    private int sums;

    @Test
    void aQuickSumIsAlwaysFresh() {
        Supplier<Integer> sum = costing(Duration.ofMillis(249));

        assertThat(sum.get()).isEqualTo(1);
        assertThat(sum.get()).isEqualTo(2);
    }

    @Test
    void aSlowSumIsKeptForTwentyTimesItsCost() {
        Supplier<Integer> sum = costing(Duration.ofSeconds(1));
        assertThat(sum.get()).isEqualTo(1);

        nanos += Duration.ofSeconds(18).toNanos();
        assertThat(sum.get()).isEqualTo(1);

        nanos += Duration.ofSeconds(3).toNanos();
        assertThat(sum.get()).isEqualTo(2);
    }

    private Supplier<Integer> costing(Duration cost) {
        return SlowSums.cached(
                () -> {
                    nanos += cost.toNanos();
                    return ++sums;
                },
                () -> nanos);
    }
}
