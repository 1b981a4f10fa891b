package pingpong.gateway.order;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.database.Pool;

record StoreRows(Pool pool, RegisterRow registrations, Function<List<Registration>, Set<OrderKey>> create)
        implements ImportTarget {
    @Override
    public Set<OrderKey> createIfUnknown(List<Registration> rows) {
        return create.apply(rows);
    }

    @Override
    public void inBatch(Runnable batch) {
        pool.transact(batch);
    }

    @Override
    public RegistrationEffect register(Registration row) {
        return registrations.register(row);
    }

    @Override
    public void close() {}
}
