package pingpong.gateway.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** The path that users run: register, push, and deliver over HTTP. */
record WholeOrders(Figures figures, Sink sink, int rounds) {
    private static final int WORKERS = 4;

    /** So many orders are registered, and then pushed, before the next are. */
    private static final int WAVE = 2500;

    /** All a second. {@code whole} counts from the first registration to the last delivery. */
    private record Rates(double registered, double pushed, double whole, Map<String, Double> cpu) {}

    /** @param large whether to measure with 1,000,000 orders stored, too */
    void againstTheOutbox(Node node, History history, boolean large) throws IOException {
        try (PeerProcess outbox = new PeerProcess(Outbox.class, "--sink=" + sink.url(), "--workers=" + WORKERS)) {
            warmUp(node);
            for (int n = 0; n < RunLength.TO_WARM_UP; n++) {
                run(outbox);
            }
            history.keepModel();
            for (int n = 0; n < rounds; n++) {
                history.replaceWith(100_000);
                Rates gateway = run(node);
                Rates peer = run(outbox);
                figures.add("Outbox: whole orders a second", peer.whole);
                figures.add("Whole order: delivered, times the outbox's", gateway.whole / peer.whole);
                figures.add("Registrations by PUT, times the pushes' rate", gateway.registered / gateway.pushed);
                figures.add("Gateway: whole orders a second", gateway.whole);
                figures.add("Gateway: registrations by PUT a second", gateway.registered);
                figures.addCpu("The gateway's whole order", gateway.cpu);
                figures.addCpu("The outbox's whole order", peer.cpu);
            }
            if (large) {
                history.replaceWith(1_000_000);
                for (int n = 0; n < rounds; n++) {
                    double ratio = run(node).whole / run(outbox).whole;
                    figures.add("1,000,000 stored: whole orders, times the outbox's", ratio);
                    figures.add(
                            "1,000,000 against 100,000: whole orders",
                            ratio / figures.of("Whole order: delivered, times the outbox's"));
                }
            }
        }
        for (int n = 0; n < rounds; n++) {
            String csv = Transfers.of(100_000).csv();
            long start = System.nanoTime();
            assertThat(node.importTransfers(csv)).isEqualTo(100_000);
            figures.add("Import: rows a second", 100_000 / ((System.nanoTime() - start) / 1e9));
        }
    }

    /** They take turns, on databases of their own. */
    void withTracing(Node plain, Node traced) throws IOException {
        warmUp(plain);
        warmUp(traced);
        for (int n = 0; n < rounds; n++) {
            figures.add("Tracing a tenth: whole orders, times those without", run(traced).whole / run(plain).whole);
        }
    }

    /** The first node receives. The second, on the same database, shares the checking and delivering. */
    void withASecondNode(Node first, Callable<Node> second) throws Exception {
        double alone = medianOfRuns(first);
        try (Node unused = second.call()) {
            warmUp(first);
            figures.add("Two nodes: whole orders, times one node's", medianOfRuns(first) / alone);
        }
    }

    private void warmUp(Node node) throws IOException {
        for (int n = 0; n < RunLength.TO_WARM_UP; n++) {
            System.out.printf("  Warming up: %.0f whole orders a second%n", run(node).whole);
        }
    }

    private double medianOfRuns(Node node) throws IOException {
        List<Double> rates = new ArrayList<>();
        for (int n = 0; n < rounds; n++) {
            rates.add(run(node).whole);
        }
        return Figures.median(rates);
    }

    private Rates run(Node node) throws IOException {
        return run(node.jar.pid(), node.jar.managementPort, node.jar.port);
    }

    private Rates run(PeerProcess outbox) throws IOException {
        return run(outbox.pid(), outbox.port, outbox.port);
    }

    private Rates run(long pid, int apiPort, int pushPort) throws IOException {
        List<String> orders = new ArrayList<>();
        double registering = 0;
        double pushing = 0;
        CpuTime cpu = new CpuTime(pid);
        long start = System.nanoTime();
        // A wave is two requests for each order.
        Iterator<Transfers> waves =
                RunLength.MEASURED.generate(2 * WAVE, () -> Transfers.of(WAVE)).iterator();
        while (waves.hasNext()) {
            Transfers wave = waves.next();
            Answers registrations = wave.registrations(apiPort).closedLoop(Load.CONNECTIONS);
            registering += registrations.secondsSinceItBegan();
            assertThat(registrations.count(201)).isEqualTo(WAVE);
            Answers pushes = wave.pushes(pushPort).closedLoop(Load.CONNECTIONS);
            pushing += pushes.secondsSinceItBegan();
            assertThat(pushes.accepted()).isEqualTo(WAVE);
            orders.addAll(wave.orders());
        }
        long end = Collections.max(sink.await(orders));
        int count = orders.size();
        return new Rates(count / registering, count / pushing, count * 1e9 / (end - start), cpu.spentOnEachOf(count));
    }
}
