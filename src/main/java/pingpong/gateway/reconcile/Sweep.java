package pingpong.gateway.reconcile;

import static java.util.stream.Collectors.toCollection;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.order.WaitingOrders;

/** The route's steps that leave no waiting order without either a coming query or a mark for a person. */
public final class Sweep {
    private static final Logger log = LoggerFactory.getLogger(Sweep.class);

    private final WaitingOrders orders;
    private final Pollers pollers;
    private final SetupFault setupFault;
    private final List<String> ownKinds;
    private final Schedule schedule;
    private final Queue<Kind> withoutRechecks;

    Sweep(
            WaitingOrders orders,
            Pollers pollers,
            SetupFault setupFault,
            List<String> ownKinds,
            Schedule schedule,
            Catalog catalog) {
        this.orders = orders;
        this.pollers = pollers;
        this.setupFault = setupFault;
        this.ownKinds = ownKinds;
        this.schedule = schedule;
        this.withoutRechecks = ownKinds.stream()
                .flatMap(name -> catalog.kind(name).stream())
                .collect(toCollection(ConcurrentLinkedQueue::new));
    }

    public long intervalMillis() {
        return schedule.settings().sweepInterval().toMillis();
    }

    public void markOverdue() {
        int marked = orders.markOverdue(
                schedule.settings().overdueAfter(), pollers.together().kinds());
        if (marked > 0) {
            log.warn("Orders newly overdue, for a person to look at: {}", marked);
        }
    }

    public void clearWhatHasPassed() {
        pollers.announce();
        Pollers.Together all = pollers.together();
        orders.clearPassedMarks(all.overdueAfter());
        setupFault.forgetUnlessOf(all.kinds());
    }

    /** For orders that were registered while their kind was inactive or had no query. */
    public void scheduleForgotten() {
        if (!ownKinds.isEmpty()) {
            orders.scheduleForgotten(schedule.firstAfter(), ownKinds);
        }
        // Once is enough: an order that is settled from now on gets its recheck with its result.
        withoutRechecks.removeIf(orders::scheduleRechecks);
    }
}
