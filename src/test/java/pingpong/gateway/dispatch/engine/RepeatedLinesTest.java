package pingpong.gateway.dispatch.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.slf4j.LoggerFactory;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;

@ExtendWith(OutputCaptureExtension.class)
class RepeatedLinesTest {
    @Test
    void aFloodOfOneSortIsSummarisedAndHidesNoOther(CapturedOutput output) {
        AtomicLong nanos = new AtomicLong();
        RepeatedLines lines = new RepeatedLines(LoggerFactory.getLogger(RepeatedLinesTest.class), nanos::get);

        assertThat(IntStream.range(0, 1000)
                        .filter(n -> lines.allows("HELD UNREGISTERED"))
                        .count())
                .isEqualTo(RepeatedLines.MOST_A_MINUTE);
        assertThat(lines.allows("HELD MISMATCH")).isTrue();
        nanos.set(Duration.ofMinutes(1).toNanos());

        assertThat(lines.allows("HELD UNREGISTERED")).isTrue();
        assertThat(output).contains("HELD UNREGISTERED: 900 more lines were left out");
    }
}
