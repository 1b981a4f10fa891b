package pingpong.gateway.assessment.internal;

import java.time.temporal.ChronoUnit;
import java.util.List;
import pingpong.gateway.database.continuity.Restoration;
import pingpong.gateway.database.continuity.Restorations;

/** A database that has gone back. */
record RestoreConditions(Restorations restorations) implements ConditionSource {
    @Override
    public List<Condition> find(Survey survey) {
        return restorations.current().stream()
                .map(restoration -> Condition.of(
                                ConditionName.RESTORED,
                                "",
                                "The record may be incomplete from "
                                        + restoration.incompleteFrom().truncatedTo(ChronoUnit.SECONDS)
                                        + " on, so nothing is checked, queried or delivered. "
                                        + explanation(restoration.sign()),
                                "Redo the registrations, amendments, cancellations, dismissals and erasures that were made since then, and then resume. Pushes are stored meanwhile.")
                        .begunAt(restoration.noticedAt()))
                .toList();
    }

    private static String explanation(Restoration.Sign sign) {
        return switch (sign) {
            case BACKUP -> "The database was restored from a backup";
            case UNVOUCHED ->
                "A node started on a reloaded dump, or on another server, that no running node had checked";
            case LOST -> "The database has lost something that a node saw committed";
            case SILENT -> "After a failover, a node did not confirm in time that it has lost nothing";
        };
    }
}
