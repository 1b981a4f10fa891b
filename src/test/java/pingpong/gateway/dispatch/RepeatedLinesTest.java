package pingpong.gateway.dispatch;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.slf4j.LoggerFactory;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import pingpong.gateway.testing.TestClock;

@ExtendWith(OutputCaptureExtension.class)
class RepeatedLinesTest {
    @Test
    void aFloodOfOneSortIsSummarisedAndHidesNoOther(CapturedOutput output) {
        TestClock clock = new TestClock();
        clock.advance(Duration.between(
                clock.instant(), clock.instant().truncatedTo(ChronoUnit.MINUTES).plusSeconds(60)));
        RepeatedLines lines = new RepeatedLines(LoggerFactory.getLogger(RepeatedLinesTest.class), clock);

        assertThat(IntStream.range(0, 1000)
                        .filter(n -> lines.allows("HELD UNREGISTERED"))
                        .count())
                .isEqualTo(RepeatedLines.MOST_A_MINUTE);
        assertThat(lines.allows("HELD MISMATCH")).isTrue();
        clock.advance(Duration.ofMinutes(1));

        assertThat(lines.allows("HELD UNREGISTERED")).isTrue();
        assertThat(output).contains("HELD UNREGISTERED: 900 more lines were left out");
    }
}
