package pingpong.gateway.signals.assessment;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pingpong.gateway.database.DatabaseDisk;
import pingpong.gateway.problem.text.Message;

/** Warns before the embedded database's disk is full. */
final class DiskWatch {
    private static final Logger log = LoggerFactory.getLogger(DiskWatch.class);

    private final DatabaseDisk disk;
    private final long leastFree;
    private boolean low;

    DiskWatch(DatabaseDisk disk, DiskSettings settings, MeterRegistry meters) {
        this.disk = disk;
        this.leastFree = settings.leastFreeDisk().toBytes();
        Gauge.builder("gateway.database.disk.free.bytes", disk::freeBytes).register(meters);
    }

    boolean hasRoomFor(long bytes) {
        return trouble().isEmpty() && disk.freeBytes() - bytes >= leastFree;
    }

    /** The warning lasts until a tenth more than the limit is free, so that it does not come and go with each file. */
    synchronized Optional<Message> trouble() {
        long free = disk.freeBytes();
        boolean wasLow = low;
        low = free < leastFree + (wasLow ? leastFree / 10 : 0);
        Message text = AssessmentMessages.DISK_LOW.with(free >> 20, disk.folder());
        if (low && !wasLow) {
            log.warn("{}. When it is full, no notification can be stored", text);
        }
        return low ? Optional.of(text) : Optional.empty();
    }
}
