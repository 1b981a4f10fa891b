package pingpong.gateway.cli.preview;

import java.util.List;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.order.OrderState;
import pingpong.gateway.order.OrderStates;

/** Finds the order that a catalogue reads in a notification, which may have no row yet. */
record TrialOrders(OrderStates states) {

    OrderState of(OrderKey key) {
        return states.idOf(key).map(id -> states.read(List.of(id)).get(0)).orElseGet(() -> OrderState.ofNew(-1, key));
    }
}
