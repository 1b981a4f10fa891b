package pingpong.gateway.console.retention;

import java.util.List;
import java.util.stream.Stream;
import pingpong.gateway.database.Pool;

/** Erases what came for an erased order, and had to be kept while it waited for a person or a handler. */
record EraseAgain(Pool pool, EraseOrder orders, EraseOrderless orderless) {
    void run() {
        Stream.concat(
                        orders.owners().orders().toEraseAgain().stream(),
                        orders.owners().notifications().erasedOrdersWithEndedRequests().stream())
                .distinct()
                .forEach(orderId -> pool.transact(() -> eraseIfFinished(orderId)));
        boolean more = true;
        while (more) {
            more = pool.inTransaction(orderless::catchUp);
        }
    }

    private void eraseIfFinished(long orderId) {
        orders.lockIfFinished(orderId).ifPresent(order -> orders.erase(order, List.of(), orders.valuesOf(order)));
    }
}
