package pingpong.gateway.dispatch;

import java.util.List;
import pingpong.gateway.catalog.Source;
import pingpong.gateway.order.OrderState;

/**
 * Loads only a part of an order that has very many holds, when the rest cannot change any outcome. More notifications
 * can only add disputes, so a push that is held beside a part of them is held beside them all. And a push that brings no
 * result resolves no other hold. Whatever might be delivered is always judged with the whole order.
 */
record LoadCrowded(OrderFiles files) implements Judging.Loading {
    static final int PART = 500;

    @Override
    public List<OrderFiles.Loaded> load(List<OrderState> orders, List<Reading> readings, OrderRound.Setting setting) {
        List<NotificationFacts> arriving = readings.stream().map(Reading::facts).toList();
        boolean plainPushes = arriving.stream().allMatch(one -> one.source() == Source.PUSH)
                && setting.before().values().stream()
                        .allMatch(stored -> stored.releases().isEmpty());
        if (orders.size() == 1 && plainPushes) {
            OrderState order = orders.get(0);
            List<StoredNotification> part = files.notifications().partOfOrder(order.id(), PART, arriving);
            if (part.size() >= PART) {
                OrderFile file = files.open(orders, part, readings).get(0).file();

                if (readings.stream()
                        .allMatch(reading -> reading instanceof Reading.Unread
                                || Judge.failsWhateverElseArrived(reading.facts(), file, setting.now()))) {
                    // The other holds are left as they are, since a part is not enough to judge them.
                    return List.of(new OrderFiles.Loaded(file, List.of()));
                }
            }
        }
        return files.load(orders, readings);
    }
}
