package pingpong.gateway.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.TestPostgres;

/** How long ordinary orders take from push to handler beside each nuisance, against their time just before it. */
record Stalls(Figures figures, Sink sink, Node node, TestPostgres database) {
    private static final int PROBES = 100;
    private static final long BETWEEN_PROBES = 50_000_000;

    private static final String ROUTES = """
            - route:
                id: router
                from:
                  uri: direct:router
                  steps:
                    - filter:
                        simple: "${header.orderNo} == 'stuck'"
                        steps:
                          - to: sql:SELECT pg_sleep(90)
                    - to: handler:payments
            - route:
                id: lookup
                from:
                  uri: direct:lookup-order
                  steps:
                    - delay: {constant: 2000, asyncDelayed: false}
                    - setBody: {constant: ""}
            """;

    private static final String BLOCKED = """
            INSERT INTO gateway.delivery (handler, order_id, sequence, created_at, queued_at, due_at, state, finished_at)
            SELECT 'payments', -n, sequence, now(), now(), now(), state, CASE state WHEN 'DEAD' THEN now() END
            FROM generate_series(1, 100000) n, (VALUES (1, 'DEAD'), (2, 'PENDING')) AS both_results (sequence, state)
            """;

    private static final String LATEST_TIMES =
            "SELECT extract(epoch FROM judged_at - received_at) FROM gateway.notification ORDER BY id DESC LIMIT 21";

    static void writeRoutes(Path folder) {
        Gateway.write(folder, "routes/router.yaml", ROUTES);
    }

    void measure() throws Exception {
        warmUp(20_000);
        probe(registered());
        Map<String, Callable<AutoCloseable>> nuisances = new LinkedHashMap<>();
        nuisances.put("500 trickling bodies", this::trickle);
        nuisances.put("a locked order", this::lockedOrder);
        nuisances.put("an order with 20,000 holds, amended", this::crowdedOrder);
        nuisances.put("a stream of 1 MiB bodies", this::largeBodies);
        nuisances.put("24 very wide pushes of 1 MiB", this::widePushes);
        nuisances.put("100,000 blocked deliveries", this::blockedDeliveries);
        nuisances.put("a snapshot held for 20,000 results", this::oldSnapshot);
        nuisances.put("5,000 look-ups of 2 s", this::slowLookups);
        nuisances.put("a router stuck in a JDBC read", this::stuckRouter);
        for (Map.Entry<String, Callable<AutoCloseable>> nuisance : nuisances.entrySet()) {
            double usual = probe(registered());
            figures.add("Push to handler at 20 a second: median, ms", usual);
            Transfers probes = registered();
            try (AutoCloseable unused = nuisance.getValue().call()) {
                figures.add("Beside " + nuisance.getKey() + ": times the usual", probe(probes) / usual);
            }
        }
    }

    private void warmUp(int count) throws IOException {
        Transfers transfers = Transfers.of(count);
        node.importTransfers(transfers.csv());
        transfers.pushes(node.jar.port).closedLoop(Load.CONNECTIONS);
        sink.await(transfers.orders());
    }

    private Transfers registered() {
        Transfers probes = Transfers.of(PROBES);
        node.importTransfers(probes.csv());
        return probes;
    }

    /** The median in milliseconds. */
    private double probe(Transfers probes) {
        List<Long> sent = new ArrayList<>();
        for (String orderNo : probes.orders()) {
            long now = System.nanoTime();
            sent.add(now);
            push(Transfers.push(orderNo, "599.80"));
            LockSupport.parkNanos(now + BETWEEN_PROBES - System.nanoTime());
        }
        List<Long> arrived = sink.await(probes.orders());
        return Figures.median(IntStream.range(0, PROBES)
                .mapToObj(n -> (arrived.get(n) - sent.get(n)) / 1e6)
                .toList());
    }

    private void push(Push push) {
        assertThat(push.postTo(node.jar.url(), Instant.now()).statusCode()).isEqualTo(200);
    }

    private void register(String orderNo) {
        node.importTransfers(new Transfers(List.of(orderNo)).csv());
    }

    /** Each sender that is cut off connects again. */
    private AutoCloseable trickle() {
        Socket[] senders = new Socket[500];
        AutoCloseable sending = repeat(Duration.ofSeconds(2), () -> {
            for (int n = 0; n < senders.length; n++) {
                if (senders[n] != null && senders[n].getInputStream().available() == 0) {
                    senders[n].getOutputStream().write(' ');
                    continue;
                }
                if (senders[n] != null) {
                    senders[n].close();
                }
                senders[n] = new Socket(InetAddress.getLoopbackAddress(), node.jar.port);
                senders[n]
                        .getOutputStream()
                        .write("POST /notify/receive HTTP/1.1\r\nHost: here\r\nContent-Length: 1000\r\n\r\n "
                                .getBytes(UTF_8));
            }
            return null;
        });
        return () -> {
            sending.close();
            for (Socket sender : senders) {
                sender.close();
            }
        };
    }

    private AutoCloseable lockedOrder() throws SQLException {
        register("locked");
        Connection holder = database.inTransaction("SELECT FROM gateway.orders WHERE order_no = 'locked' FOR UPDATE");
        push(Transfers.push("locked", "599.80"));
        return holder;
    }

    private AutoCloseable crowdedOrder() throws IOException {
        double few = timeOfOneMore("fewer", 1000);
        figures.add("One more hold beside 20,000: times its time beside 1,000", timeOfOneMore("crowded", 20_000) / few);
        node.post(
                "/api/orders/transfer/crowded/amend",
                "{\"fields\": {\"client_id\": \"c1\", \"currency\": \"USD\", \"amount\": 7777}, \"reason\": \"benchmark\"}");
        return () -> node.awaitDrained("payments");
    }

    /** Gives a new order so many holds, and returns the median time in which one more push for it is checked. */
    private double timeOfOneMore(String orderNo, int holds) throws IOException {
        register(orderNo);
        Load.of(
                        node.jar.port,
                        IntStream.range(1000, 1000 + holds).mapToObj(amount -> Transfers.push(orderNo, amount + ".00")))
                .closedLoop(8);
        node.awaitDrained("payments");
        for (int amount = 1; amount <= 21; amount++) {
            push(Transfers.push(orderNo, amount + ".00"));
            node.awaitDrained("payments");
        }
        return Figures.median(
                database.sql().sql(LATEST_TIMES).query(Double.class).list());
    }

    /** Five a second, each a result of its own. */
    private AutoCloseable largeBodies() {
        Transfers large = registered();
        Iterator<String> orders = large.orders().iterator();
        AutoCloseable sending = repeat(Duration.ofMillis(200), () -> {
            if (orders.hasNext()) {
                push(Push.of(
                        Transfers.EVENT_TYPE,
                        "{\"partner_order_id\":\"%s\",\"status\":\"SUCCESS\",\"currency\":\"USD\",\"amount\":599.80,\"remark\":\"%s\"}"
                                .formatted(orders.next(), "x".repeat(1_040_000))));
            }
            return null;
        });
        return () -> {
            sending.close();
            node.awaitDrained("payments");
        };
    }

    /** Each has 80,000 values, and all are acknowledged before the first ordinary push is sent. */
    private AutoCloseable widePushes() {
        String values = IntStream.range(0, 80_000)
                .mapToObj(n -> "\"%x\":1".formatted(n))
                .collect(joining(","));
        for (String orderNo : registered().orders().subList(0, 24)) {
            push(Push.of(
                    Transfers.EVENT_TYPE,
                    "{\"partner_order_id\":\"%s\",\"status\":\"SUCCESS\",\"currency\":\"USD\",\"amount\":599.80,%s}"
                            .formatted(orderNo, values)));
        }
        return () -> node.awaitDrained("payments");
    }

    /** They are put there all at once, so the handler is given the time to look at each once. */
    private AutoCloseable blockedDeliveries() throws IOException {
        database.sql().sql(BLOCKED).update();
        warmUp(5000);
        return () -> database.sql()
                .sql("DELETE FROM gateway.delivery WHERE order_id < 0")
                .update();
    }

    private AutoCloseable oldSnapshot() throws Exception {
        Connection holder = database.inTransaction("SELECT count(*) FROM gateway.node");
        warmUp(20_000);
        return () -> {
            holder.close();
            database.sql().sql("VACUUM gateway.inbox, gateway.delivery").update();
        };
    }

    private AutoCloseable slowLookups() throws IOException {
        Transfers.of(5000).pushes(node.jar.port).closedLoop(8);
        node.awaitDrained("payments");
        return () -> database.sql().sql("DELETE FROM gateway.lookup").update();
    }

    private AutoCloseable stuckRouter() {
        register("stuck");
        push(Transfers.push("stuck", "599.80"));
        return () -> {};
    }

    /** Closing it reports a failure of the step. */
    private static AutoCloseable repeat(Duration every, Callable<?> step) {
        AtomicBoolean going = new AtomicBoolean(true);
        FutureTask<Void> task = new FutureTask<>(() -> {
            for (long due = System.nanoTime(); going.get(); due += every.toNanos()) {
                step.call();
                LockSupport.parkNanos(due + every.toNanos() - System.nanoTime());
            }
            return null;
        });
        new Thread(task).start();
        return () -> {
            going.set(false);
            task.get();
        };
    }
}
