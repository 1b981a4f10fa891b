package pingpong.gateway.reconcile;

import java.util.Optional;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.audit.AuditTrail;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.database.Pool;
import pingpong.gateway.order.OrderStates;
import pingpong.gateway.problem.Problem;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.problem.text.Text;

/** An operator's "query now". The order's change and its audit entry commit together. */
public final class QueryNow {

    private static final Message OFF = ReconcileMessages.POLLING_OFF.with();

    private final Pool work;
    private final Polling polling;
    private final AuditTrail audit;

    public QueryNow(Pool work, Polling polling, AuditTrail audit) {
        this.work = work;
        this.polling = polling;
        this.audit = audit;
    }

    /** Throws a {@link Problem} if there is no such order, or this node does not query its kind. */
    public void ask(OrderKey order, Attribution by) {
        work.transact(() -> {
            long id = idOf(order);
            switch (polling.queryNow(order)) {
                case QUEUED -> audit.record(by, "query", ReconcileMessages.SUBJECT_ORDER.with(order), id);
                case UNKNOWN_ORDER -> throw unknown(order);
                case KIND_NOT_QUERIED -> throw Problem.conflict(notQueried(order));
                case POLLING_OFF -> throw Problem.conflict(OFF);
            }
        });
    }

    /** Why {@link #ask} would refuse. */
    public Optional<Message> refusal(OrderKey order) {
        idOf(order);
        return polling.kinds().contains(order.kind())
                ? Optional.empty()
                : Optional.of(polling.state().enabled() ? notQueried(order) : OFF);
    }

    private long idOf(OrderKey order) {
        return new OrderStates(work.sql()).idOf(order).orElseThrow(() -> unknown(order));
    }

    private static Message notQueried(OrderKey order) {
        return ReconcileMessages.KIND_NOT_QUERIED.with(order.kind());
    }

    private static Problem unknown(OrderKey order) {
        return Problem.notFound(ReconcileMessages.NO_SUCH_ORDER.with(Text.line(order.toString(), 300)));
    }
}
