package pingpong.gateway.order;

import pingpong.gateway.audit.Attribution;
import pingpong.gateway.catalog.Kind;

/**
 * Who changes a registration.
 *
 * @param mayOperate whether they may decide what is delivered. Without that, no change of theirs lets a notification
 *     through that has already arrived and differs from the order
 * @param approved whether a second person has approved this change
 */
public record Registrar(Attribution by, boolean mayOperate, boolean approved) {
    /** A route speaks for an order service, not for a person. */
    public static final Registrar ROUTE = new Registrar(new Attribution("a route", null), false);

    public Registrar(Attribution by, boolean mayOperate) {
        this(by, mayOperate, false);
    }

    /** Whether a second person must approve this change, should it bear on a notification that has arrived. */
    public boolean needsApproval(Kind kind) {
        return mayOperate && !mayDecide(kind);
    }

    /** Whether this change may let through what has arrived for an order of this kind. */
    public boolean mayDecide(Kind kind) {
        return mayOperate && (approved || !kind.needsApproval());
    }
}
