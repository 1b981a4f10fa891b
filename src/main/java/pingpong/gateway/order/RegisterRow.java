package pingpong.gateway.order;

interface RegisterRow {
    /** Refuses with a Problem, before any change. */
    RegistrationEffect register(Registration row);
}
