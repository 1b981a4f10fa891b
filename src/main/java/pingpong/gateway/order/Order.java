package pingpong.gateway.order;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.problem.text.Json;

/** An order's row, as registering creates and changes it. It is only ever made or loaded under its lock. */
@Entity(name = "GatewayOrder")
@Table(name = "orders")
class Order {
    @Id
    long id;

    @Column(updatable = false)
    String kind = "";

    @Column(updatable = false)
    String orderNo = "";

    @Column(updatable = false)
    Instant createdAt = Instant.EPOCH;

    @Nullable
    String clientId;

    @Nullable
    String expected;

    @Nullable
    Instant registeredAt;

    @Nullable
    Instant placedAt;

    @Nullable
    Instant cancelledAt;

    @Nullable
    String status;

    /** The sequence number of its last result, or 0. */
    int results;

    @Nullable
    Instant nextQueryAt;

    int queries;

    @Nullable
    Instant overdueAt;

    int revision;

    @Nullable
    String withdrawn;

    @Nullable
    String earlier;

    @Nullable
    String refs;

    boolean onlyReversed;

    boolean recheck;

    @Nullable
    String bookedAs;

    Order() {}

    Order(long id, OrderKey key, Instant createdAt) {
        this.id = id;
        this.kind = key.kind();
        this.orderNo = key.orderNo();
        this.createdAt = createdAt;
    }

    static Order judged(Orders.Change change, Instant now) {
        Order order = new Order(change.id(), change.key(), now);
        order.status = change.status();
        order.results = change.results();
        order.onlyReversed = change.onlyReversed();
        order.clientId = change.clientId();
        order.nextQueryAt = change.query() ? now : change.recheckAt();
        order.recheck = !change.query() && change.recheckAt() != null;
        return order;
    }

    /** Begins the wait for its result, or begins it afresh. */
    void expect(Map<String, String> fields, Instant placed, @Nullable Instant firstQuery, Instant now) {
        String client = Orders.clientId(fields);
        clientId = client == null ? clientId : client;
        registeredAt = expected == null ? now : registeredAt;
        expected = Json.write(fields);
        placedAt = placed;
        cancelledAt = null;
        withdrawn = null;
        revision++;
        if (results == 0 || onlyReversed) {
            stopWaiting();
            nextQueryAt = firstQuery;
        }
    }

    /** @param settled with the result that was imported, whose values are {@code fields} */
    void processedElsewhere(Kind kind, OrderState settled, Map<String, String> fields, Instant now) {
        show(kind, settled);
        if (onlyReversed) {
            return;
        }
        stopWaiting();
        if (kind.queryFields().stream()
                .allMatch(
                        name -> fields.containsKey(name) || settled.registered().containsKey(name))) {
            nextQueryAt = settled.settledBy(kind)
                    .flatMap(result -> kind.nextRecheck(result.createdAt(), now))
                    .orElse(null);
            recheck = nextQueryAt != null;
        }
    }

    /** If no result is left, the sweep takes up the wait for one. */
    void withdraw(Kind kind, OrderState rest) {
        show(kind, rest);
        revision++;
        if (results == 0 || onlyReversed) {
            stopWaiting();
        }
    }

    private void show(Kind kind, OrderState state) {
        status = state.latest(kind).map(Result::status).orElse(null);
        results = state.lastSequence();
        onlyReversed = state.hasOnlyReversals(kind);
    }

    void queryAt(Instant time) {
        nextQueryAt = time;
        recheck = false;
    }

    /** A refused row gave this result as processed elsewhere, so judging is to hold it. */
    void noteBooked(String label) {
        Set<String> labels = booked();
        if (labels.add(label)) {
            keepBooked(labels);
        }
    }

    /** Returns whether it had been noted. */
    boolean forgetBooked(String label) {
        Set<String> labels = booked();
        boolean noted = labels.remove(label);
        if (noted) {
            keepBooked(labels);
        }
        return noted;
    }

    private Set<String> booked() {
        return new LinkedHashSet<>(RegistrationPast.labels(bookedAs));
    }

    private void keepBooked(Set<String> labels) {
        bookedAs = labels.isEmpty() ? null : String.join("\n", labels);
        revision++;
    }

    void keepEarlier(List<RegistrationPast.Earlier> registrations) {
        earlier = registrations.isEmpty() ? null : Json.write(registrations);
    }

    void refer(Map<String, String> references) {
        refs = references.isEmpty() ? null : Json.write(references);
    }

    /** Its results, which can only be imported ones, go too. */
    void cancel(Instant now) {
        status = results == 0 ? status : null;
        results = 0;
        onlyReversed = false;
        withdrawn = expected;
        revision++;
        expected = null;
        cancelledAt = now;
        stopWaiting();
    }

    private void stopWaiting() {
        nextQueryAt = null;
        recheck = false;
        queries = 0;
        overdueAt = null;
    }
}
