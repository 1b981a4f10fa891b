package pingpong.gateway.assessment.internal;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What this node can tell with no database. */
public final class OwnConditions {
    private final DatabaseWatch database;
    private final Optional<DiskWatch> disk;
    private volatile @Nullable String alertFailure;

    OwnConditions(DatabaseWatch database, Optional<DiskWatch> disk) {
        this.database = database;
        this.disk = disk;
    }

    /** Why one of this node's own alerts could not be sent, or null once none is left to send. */
    public void noteAlertFailure(@Nullable String cause) {
        alertFailure = cause;
    }

    /** False while DISK shows, or if it would once this many bytes more were written. */
    public boolean diskHasRoomFor(long bytes) {
        return disk.map(watch -> watch.hasRoomFor(bytes)).orElse(true);
    }

    boolean isDatabaseUp() {
        return database.isUp();
    }

    /** @param unassessed why the rest is not known. Without the database that goes without saying */
    List<Condition> find(Optional<String> unassessed) {
        return Stream.of(
                        database.trouble()
                                .map(OwnConditions::database)
                                .or(() -> unassessed.map(OwnConditions::unassessed)),
                        disk.flatMap(DiskWatch::trouble)
                                .map(
                                        text -> Condition.of(
                                                ConditionName.DISK,
                                                "",
                                                text,
                                                "Free or add space before the disk is full, because then no notification can be stored.")),
                        ThreadConditions.find(),
                        Optional.ofNullable(alertFailure).map(AlertConditions::failing))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Condition database(String cause) {
        return Condition.of(
                ConditionName.DATABASE,
                "",
                "A node cannot write to the database, and answers PingPong with 503. " + cause,
                "Bring PostgreSQL back, or free its disk. The gateway needs no restart, and PingPong resends for about 70 hours.");
    }

    static Condition unassessed(String cause) {
        return Condition.of(
                ConditionName.ASSESSMENT,
                "",
                "The gateway cannot tell how it stands, so other conditions may be missing or out of date. " + cause,
                "Read this node's log, and see whether the database is slow or a table is locked.");
    }
}
