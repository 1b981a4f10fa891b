package pingpong.gateway.receive;

import pingpong.gateway.database.OldRows;

/** What retention removes of the counts of refusals. It needs no key, since it leaves no old row. */
public final class OldRefusals {
    public static final OldRows ALL = new OldRows("""
            WITH removed AS (
                DELETE FROM gateway.refusal_count WHERE minute = ANY (ARRAY(
                    SELECT minute FROM gateway.refusal_count WHERE minute < :before ORDER BY minute LIMIT 500))
                RETURNING minute)
            SELECT count(*) FROM removed
            """);

    private OldRefusals() {}
}
