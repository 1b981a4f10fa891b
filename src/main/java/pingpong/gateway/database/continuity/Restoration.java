package pingpong.gateway.database.continuity;

import java.time.Instant;

/**
 * The database has gone back, or may have.
 *
 * @param incompleteFrom everything that was committed before this time is there
 */
public record Restoration(Instant noticedAt, Sign sign, Instant incompleteFrom) {
    /** How it was noticed. */
    public enum Sign {
        /** The command restore left its mark. */
        BACKUP,
        /** A node started on a reloaded dump, another cluster or another timeline, before any had vouched for it. */
        UNVOUCHED,
        /** A commit that a running node saw is gone. */
        LOST,
        /** A node that was alive did not vouch in time. */
        SILENT
    }
}
