package pingpong.gateway.handler;

import java.util.List;
import pingpong.gateway.database.internal.StoredWaits;

/** The times until which deliveries are held back. */
final class DeliveryWaits {
    private static final String RETRIES =
            "UPDATE gateway.delivery SET due_at = due_at - :step WHERE state = 'PENDING' AND due_at > :now";
    private static final String HOLD_OFFS =
            "UPDATE gateway.handler SET not_before = not_before - :step WHERE not_before > :now";

    /** Cut to a whole lease, not moved: one that was taken after the clock was set must not end early. */
    private static final String LEASES =
            """
            UPDATE gateway.delivery SET leased_until = %1$s
            WHERE (state = 'PENDING' OR state IN ('DEAD', 'DISMISSED')) AND leased_until > %1$s
            """.formatted("clock_timestamp() + interval '" + HandlerQueue.LEASE.toSeconds() + " seconds'");

    static final StoredWaits ALL = new StoredWaits(List.of(RETRIES), List.of(HOLD_OFFS, LEASES));

    private DeliveryWaits() {}
}
