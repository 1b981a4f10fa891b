package pingpong.gateway.signals.assessment;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.util.unit.DataSize;
import pingpong.gateway.database.DatabaseDisk;

class DiskWatchTest {
    @TempDir
    Path folder;

    private final MeterRegistry meters = new SimpleMeterRegistry();

    @Test
    void aDiskWithLittleSpaceIsATroubleAndAGauge() {
        assertThat(watch(DataSize.ofTerabytes(100_000)).trouble().orElseThrow().toString())
                .containsPattern("has only \\d+ MB free");
        assertThat(meters.get("gateway.database.disk.free.bytes").gauge().value())
                .isPositive();
    }

    @Test
    void aDiskWithEnoughSpaceIsNone() {
        assertThat(watch(DataSize.ofMegabytes(1)).trouble()).isEmpty();
    }

    private DiskWatch watch(DataSize leastFree) {
        return new DiskWatch(new DatabaseDisk(folder), new DiskSettings(leastFree), meters);
    }
}
