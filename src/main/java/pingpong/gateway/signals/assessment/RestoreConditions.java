package pingpong.gateway.signals.assessment;

import java.time.temporal.ChronoUnit;
import java.util.List;
import pingpong.gateway.database.continuity.Restoration;
import pingpong.gateway.database.continuity.Restorations;
import pingpong.gateway.problem.text.Message;

/** A database that has gone back. */
record RestoreConditions(Restorations restorations) implements ConditionSource {
    @Override
    public List<Condition> find(Survey survey) {
        return restorations.current().stream()
                .map(restoration -> Condition.of(
                                ConditionName.RESTORED,
                                "",
                                AssessmentMessages.RESTORED.with(
                                        restoration.incompleteFrom().truncatedTo(ChronoUnit.SECONDS),
                                        explanation(restoration.sign())),
                                AssessmentMessages.RESTORED_REMEDY.with())
                        .begunAt(restoration.noticedAt()))
                .toList();
    }

    private static Message explanation(Restoration.Sign sign) {
        return switch (sign) {
            case BACKUP -> AssessmentMessages.RESTORED_FROM_BACKUP.with();
            case UNVOUCHED -> AssessmentMessages.RESTORED_UNVOUCHED.with();
            case LOST -> AssessmentMessages.RESTORED_COMMIT_LOST.with();
            case SILENT -> AssessmentMessages.RESTORED_NODE_SILENT.with();
        };
    }
}
