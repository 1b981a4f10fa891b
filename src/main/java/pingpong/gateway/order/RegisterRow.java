package pingpong.gateway.order;

import pingpong.gateway.order.internal.Registered;

interface RegisterRow {
    /** Refuses with a Problem, before any change. */
    Registered register(Registration row);
}
