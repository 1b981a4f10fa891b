package pingpong.gateway.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Where the processors' time goes, from its creation on. It counts the whole machine, so that must be otherwise idle. */
final class CpuTime {
    private static final Path MACHINE = Path.of("/proc/stat");
    private static final double MICROS_IN_A_TICK = 10_000;

    private final long receiverPid;
    private final Map<String, Double> before;

    CpuTime(long receiverPid) throws IOException {
        this.receiverPid = receiverPid;
        this.before = now();
    }

    /** In microseconds for each of so many. It is empty on other systems than Linux. */
    Map<String, Double> spentOnEachOf(int count) throws IOException {
        Map<String, Double> spent = now();
        spent.replaceAll((part, micros) -> (micros - before.get(part)) / count);
        return spent;
    }

    private Map<String, Double> now() throws IOException {
        Map<String, Double> parts = new LinkedHashMap<>();
        if (Files.exists(MACHINE)) {
            // User, nice, system, idle, waiting for the disk, interrupts, and soft interrupts.
            double[] machine = Stream.of(Files.readAllLines(MACHINE).get(0).split(" +"))
                    .skip(1)
                    .limit(7)
                    .mapToDouble(ticks -> Long.parseLong(ticks) * MICROS_IN_A_TICK)
                    .toArray();
            double idle = machine[3] + machine[4];
            double receiver = of(receiverPid);
            double load = of(ProcessHandle.current().pid());
            parts.put("its JVM", receiver);
            parts.put("PostgreSQL and the rest", Arrays.stream(machine).sum() - idle - receiver - load);
            parts.put("the load", load);
            parts.put("idle", idle);
        }
        return parts;
    }

    private static double of(long pid) {
        return ProcessHandle.of(pid)
                        .orElseThrow()
                        .info()
                        .totalCpuDuration()
                        .orElseThrow()
                        .toNanos()
                / 1000.0;
    }
}
