package pingpong.gateway.order;

import java.util.Collection;

/**
 * Registrations that share a transaction.
 *
 * @param requests at most one for each order
 * @param onlyNew whether to pass over each order that is stored already or is locked. The batch then waits for nobody,
 *     and reads no order's history
 */
record RegistrationBatch(Collection<RegistrationRequest> requests, boolean onlyNew) {}
