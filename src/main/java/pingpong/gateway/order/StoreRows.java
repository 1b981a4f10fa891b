package pingpong.gateway.order;

import pingpong.gateway.database.Pool;
import pingpong.gateway.order.internal.Registered;

record StoreRows(Pool pool, RegisterRow registrations) implements ImportTarget {
    @Override
    public void inBatch(Runnable batch) {
        pool.transact(batch);
    }

    @Override
    public Registered register(Registration row) {
        return registrations.register(row);
    }

    @Override
    public void close() {}
}
