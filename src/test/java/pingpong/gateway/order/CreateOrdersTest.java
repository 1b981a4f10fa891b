package pingpong.gateway.order;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.Pool;
import pingpong.gateway.order.internal.OrderEvent;
import pingpong.gateway.order.internal.Registrar;
import pingpong.gateway.order.internal.RegistrationRequest;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.SharedGateway;
import pingpong.gateway.text.Json;

/** The one statement for unknown orders must store just what the general way does. */
class CreateOrdersTest extends SharedGateway {
    private static final String STORED = """
            SELECT (to_jsonb(o) - '{id,order_no,created_at,registered_at}'::text[]) || jsonb_build_object(
                'results', (SELECT jsonb_agg(to_jsonb(r) - '{order_id,created_at,event_id}'::text[]) FROM gateway.result r WHERE order_id = o.id),
                'history', (SELECT jsonb_agg(to_jsonb(e) - '{id,order_id,happened_at}'::text[] ORDER BY id) FROM gateway.order_event e WHERE order_id = o.id))
            FROM gateway.orders o WHERE order_no = ?
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            transfer | "client_id": "c1", "currency": "USD", "amount": "1.50", "references": {"shop": "s"}
            transfer | "client_id": "c1", "status": "FAILED"
            job      | "status": "DONE", "round": 3
            kyc      | "references": {}
            """)
    void bothWaysStoreTheSame(String kind, String members) {
        String json = "{" + members + ", \"placedAt\": \"2026-01-16T10:00:00Z\"}";
        String known = Gateway.orderNo();
        gateway.bean(Orders.class).lock(new OrderKey(kind, known));

        assertThat(gateway.register(kind, orderNo, json)).isTrue();
        assertThat(gateway.register(kind, known, json)).isTrue();

        assertThat(stored(orderNo)).isEqualTo(stored(known).replace(known, orderNo));
        gateway.sql()
                .sql(
                        "SELECT event_id, r.status, occurrence FROM gateway.result r JOIN gateway.orders o ON o.id = order_id WHERE order_no = ?")
                .param(orderNo)
                .query(row -> {
                    assertThat(row.getString(1))
                            .isEqualTo(gateway.bean(Results.class)
                                    .eventId(new OrderKey(kind, orderNo), row.getString(2), row.getBigDecimal(3)));
                });
    }

    @Test
    void ofManyCallersAtOnceExactlyOneCreatesEachOrder() throws Exception {
        ExecutorService callers = Executors.newFixedThreadPool(32);
        try {
            List<Future<Boolean>> created = callers.invokeAll(IntStream.range(0, 200)
                    .<Callable<Boolean>>mapToObj(n -> () -> gateway.register("kyc", orderNo + "-" + n / 4, "{}"))
                    .toList());
            for (int first = 0; first < 200; first += 4) {
                assertThat(created.subList(first, first + 4)).map(Future::get).containsOnlyOnce(true);
            }
        } finally {
            callers.shutdown();
        }
    }

    @Test
    void anOrderThatAnotherTransactionHasChangedDoesNotHoldUpTheOthersOfItsStatement() {
        gateway.register("kyc", orderNo, "{}");
        String other = Gateway.orderNo();
        List<RegistrationRequest> both = Stream.of(orderNo, other)
                .map(number ->
                        gateway.bean(RegistrationReader.class).read("kyc", number, Json.EXACT.createObjectNode()))
                .map(registration -> new RegistrationRequest(registration, Registrar.ROUTE, OrderEvent.Via.API))
                .toList();
        Pool work = gateway.bean(Database.class).work();

        work.transact(() -> {
            work.sql()
                    .sql("UPDATE gateway.orders SET queries = 1 WHERE order_no = ?")
                    .param(orderNo)
                    .update();
            assertThat(CompletableFuture.supplyAsync(
                            () -> gateway.bean(CreateOrders.class).ifUnknown(both)))
                    .succeedsWithin(Duration.ofSeconds(20))
                    .isEqualTo(Set.of(new OrderKey("kyc", other)));
        });
    }

    private String stored(String number) {
        return gateway.sql().sql(STORED).param(number).query(String.class).single();
    }
}
