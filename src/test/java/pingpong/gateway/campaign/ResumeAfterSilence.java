package pingpong.gateway.campaign;

import org.springframework.dao.DataAccessException;
import pingpong.gateway.database.continuity.Restoration.Sign;

/**
 * The operator who resumes after a failover during which a node was killed or frozen. Any other cause of RESTORED is
 * left to {@link LoseCommits}, or else to stop the campaign.
 *
 * @param sabotaged whether commits are lost on purpose
 */
record ResumeAfterSilence(Rig rig, boolean sabotaged) {
    void round() {
        if (isDue()) {
            rig.balancer.choose().ifPresent(ApiCall.post("resume")::sendTo);
        }
    }

    private boolean isDue() {
        try {
            return rig.postgres
                    .sql()
                    .sql("SELECT restored_at IS NOT NULL AND (cause = ? OR ?) FROM gateway.continuity")
                    .params(Sign.SILENT.name(), sabotaged)
                    .query(Boolean.class)
                    .single();
        } catch (DataAccessException duringAFault) {
            return false;
        }
    }
}
