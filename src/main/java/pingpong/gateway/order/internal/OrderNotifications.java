package pingpong.gateway.order.internal;

import pingpong.gateway.order.OrderState;

/** What changing an order needs to know of its notifications, and to ask of them. The caller holds the order's lock. */
public interface OrderNotifications {
    /**
     * @param version of the registration, the results and the disputed values
     * @param undecided whether a notification waits, or was dismissed and may come again
     * @param contested whether a field is disputed, or a notification waits for more than a registration
     */
    record Summary(String version, boolean undecided, boolean contested) {}

    Summary summarise(OrderState order);

    /** The id of the last notification that has arrived, for any order, judged or not. */
    long lastArrived();

    /** @param lookedUp whether direct:lookup-order has just said all that it knows of the order */
    void judgeAgain(long orderId, boolean lookedUp);

    /** Has those judged again that were passed over as repeats of a result that is now withdrawn. */
    void reopenRepeats(long orderId);

    /** Shows those that wait for a look-up as held. With {@code replace}, an earlier cause gives way to this one. */
    void holdForLookup(long orderId, String cause, boolean replace);
}
