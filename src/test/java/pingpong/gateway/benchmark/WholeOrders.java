package pingpong.gateway.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** The path that users run: register, push, and deliver over HTTP. */
record WholeOrders(Figures figures, Sink sink, int count, int rounds) {
    private static final int WORKERS = 4;

    /** Under full load on two cores, the JVM's compiler needs about this many runs to finish its work. */
    private static final int TO_WARM_UP = 12;

    /** All a second. {@code whole} counts from the first registration to the last delivery. */
    private record Rates(double registered, double pushed, double whole, Map<String, Double> cpu) {}

    void againstTheOutbox(Node node) throws IOException {
        try (PeerProcess outbox = new PeerProcess(Outbox.class, "--sink=" + sink.url(), "--workers=" + WORKERS)) {
            for (int n = -TO_WARM_UP; n < rounds; n++) {
                Rates gateway = run(node);
                Rates peer = run(outbox.pid(), outbox.port, outbox.port);
                if (n >= 0) {
                    figures.add("Outbox: whole orders a second", peer.whole);
                    figures.add("Whole order: delivered, times the outbox's", gateway.whole / peer.whole);
                    figures.add("Registrations by PUT, times the pushes' rate", gateway.registered / gateway.pushed);
                    figures.add("Gateway: whole orders a second", gateway.whole);
                    figures.add("Gateway: registrations by PUT a second", gateway.registered);
                    figures.addCpu("The gateway's whole order", gateway.cpu);
                    figures.addCpu("The outbox's whole order", peer.cpu);
                }
            }
        }
        for (int n = 0; n < 3; n++) {
            String csv = Transfers.of(100_000).csv();
            long start = System.nanoTime();
            assertThat(node.importTransfers(csv)).isEqualTo(100_000);
            figures.add("Import: rows a second", 100_000 / ((System.nanoTime() - start) / 1e9));
        }
    }

    /** They take turns, on databases of their own. */
    void withTracing(Node plain, Node traced) throws IOException {
        for (int n = -3; n < rounds; n++) {
            double ratio = run(traced).whole / run(plain).whole;
            if (n >= 0) {
                figures.add("Tracing a tenth: whole orders, times those without", ratio);
            }
        }
    }

    /** The first node receives. The second, on the same database, shares the checking and delivering. */
    void withASecondNode(Node first, Callable<Node> second) throws Exception {
        double alone = medianOfRuns(first, 0);
        try (Node unused = second.call()) {
            figures.add("Two nodes: whole orders, times one node's", medianOfRuns(first, 3) / alone);
        }
    }

    private double medianOfRuns(Node node, int toWarmUp) throws IOException {
        List<Double> rates = new ArrayList<>();
        for (int n = 0; n < toWarmUp + rounds; n++) {
            rates.add(run(node).whole);
        }
        return Figures.median(rates.subList(toWarmUp, rates.size()));
    }

    private Rates run(Node node) throws IOException {
        return run(node.jar.pid(), node.jar.managementPort, node.jar.port);
    }

    private Rates run(long pid, int apiPort, int pushPort) throws IOException {
        Transfers transfers = Transfers.of(count);
        Load registrations = transfers.registrations(apiPort);
        Load pushes = transfers.pushes(pushPort);
        CpuTime cpu = new CpuTime(pid);
        long start = System.nanoTime();
        assertThat(registrations.closedLoop(Load.CONNECTIONS).count(201)).isEqualTo(count);
        double registered = count * 1e9 / (System.nanoTime() - start);
        Answers answers = pushes.closedLoop(Load.CONNECTIONS);
        assertThat(answers.accepted()).isEqualTo(count);
        long end = Collections.max(sink.await(transfers.orders()));
        return new Rates(registered, answers.perSecond(), count * 1e9 / (end - start), cpu.spentOnEachOf(count));
    }
}
