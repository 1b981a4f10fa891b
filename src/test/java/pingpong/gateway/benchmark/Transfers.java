package pingpong.gateway.benchmark;

import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pingpong.gateway.testing.Push;

/** Transfers of 599.80 USD with random order numbers, and the requests about them. */
record Transfers(List<String> orders) {
    static final String EVENT_TYPE = "BENCHMARK_TRANSFER";
    static final String FIELDS = "{\"fields\":{\"client_id\":\"c1\",\"currency\":\"USD\",\"amount\":\"599.80\"}}";

    static Transfers of(int count) {
        return new Transfers(Stream.generate(() -> UUID.randomUUID().toString().replace("-", ""))
                .limit(count)
                .toList());
    }

    static Push push(String orderNo, String amount) {
        return Push.of(EVENT_TYPE, """
                {"partner_order_id":"%s","client_id":"c1","status":"SUCCESS","currency":"USD","amount":"%s","remark":"%s"}""".formatted(orderNo, amount, "x".repeat(180)));
    }

    Load registrations(int port) {
        return new Load(
                port,
                orders.stream()
                        .map(orderNo ->
                                ("PUT /api/orders/transfer/%s HTTP/1.1\r\nhost: 127.0.0.1\r\nauthorization: %s\r\n"
                                                + "content-type: application/json\r\ncontent-length: %d\r\n\r\n%s")
                                        .formatted(orderNo, Node.ADMIN, FIELDS.length(), FIELDS)));
    }

    Load pushes(int port) {
        return Load.of(port, orders.stream().map(orderNo -> push(orderNo, "599.80")));
    }

    String csv() {
        return orders.stream()
                .map(orderNo -> orderNo + ",c1,USD,599.80\n")
                .collect(Collectors.joining("", "orderNo,client_id,currency,amount\n", ""));
    }
}
