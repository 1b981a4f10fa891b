package pingpong.gateway.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;

/** Runs of notifications about unregistered orders, beside the {@link Baseline}, which only stores them. */
record AnswerRuns(Figures figures, History history, PeerProcess baseline, int rounds) {
    private static final RunLength RUN = RunLength.MEASURED;

    private static final List<String> CONSOLE = List.of(
            "/api/orders",
            "/api/orders?q=c4ca4238a0b923820dcc509a6f75849b",
            "/api/orders?q=cc4ca4238",
            "/api/orders/va-application/c4ca4238a0b923820dcc509a6f75849b",
            "/api/notifications",
            "/api/notifications?outcome=HELD",
            "/api/deliveries",
            "/api/deliveries?state=DEAD",
            "/api/overview");

    void warmUp(Node node) throws IOException {
        long empty = history.bytes();
        long count = 0;
        for (int n = 0; n < RunLength.TO_WARM_UP; n++) {
            baseline.run(RUN);
            count += node.run(RUN, Load.CONNECTIONS, true).answers().accepted();
        }
        figures.add("Disk for each notification, bytes", (history.bytes() - empty) / (double) count);
        history.keepModel();
    }

    void againstTheBaseline(Node node) throws IOException {
        for (int n = 0; n < rounds; n++) {
            history.replaceWith(100_000);
            Node.Run running = node.run(RUN, Load.CONNECTIONS, true);
            Node.Run peer = baseline.run(RUN);
            Answers plain = peer.answers();
            figures.add("Baseline: answers a second", plain.perSecond());
            figures.add("Baseline: p99, ms", plain.percentile(200, 0.99));
            figures.add(
                    "Everything running: p99, times the baseline's",
                    running.answers().percentile(200, 0.99) / plain.percentile(200, 0.99));
            add("100,000 stored", running, plain);
            figures.add("Gateway: delivered a second", running.delivered());
            figures.addCpu("The gateway's notification", running.cpu());
            figures.addCpu("The baseline's notification", peer.cpu());
            if (n == rounds - 1) {
                Answers paused = node.run(RUN, Load.CONNECTIONS, false).answers();
                figures.add("Judging paused: answers, times the baseline's", paused.perSecond() / plain.perSecond());
            }
        }
        figures.add("Answer to handler at 100 a second: p99, ms", node.latency(100, 30));
    }

    /** It leaves a backlog of 500,000 for the handler {@code customers}, which is paused. */
    void withAHistory(Node node) throws IOException {
        history.replaceWith(100_000);
        CONSOLE.forEach(node::timeOf);
        List<Double> small = CONSOLE.stream().map(node::timeOf).toList();
        history.replaceWith(1_000_000);
        for (int n = 0; n < CONSOLE.size(); n++) {
            double large = node.timeOf(CONSOLE.get(n));
            figures.add("1,000,000 stored: console call, ms", large);
            figures.add("1,000,000 against 100,000: " + CONSOLE.get(n), large / small.get(n));
        }
        for (int n = 0; n < rounds; n++) {
            round("1,000,000 stored", node);
        }
        for (String rate : List.of("answers, times the baseline's", "delivered, times the baseline's answers")) {
            figures.add(
                    "1,000,000 against 100,000: " + rate.substring(0, rate.indexOf(',')),
                    figures.of("1,000,000 stored: " + rate) / figures.of("100,000 stored: " + rate));
        }
        node.post("/api/handlers/customers/pause", Node.REASON);
        history.addBacklog("customers", 500_000);
        round("1,000,000 stored, 500,000 paused", node);
    }

    private void round(String name, Node node) throws IOException {
        add(name, node.run(RUN, Load.CONNECTIONS, true), baseline.run(RUN).answers());
    }

    private void add(String name, Node.Run run, Answers plain) {
        assertThat(run.answers().accepted()).isEqualTo(run.answers().all());
        figures.add(name + ": answers, times the baseline's", run.answers().perSecond() / plain.perSecond());
        figures.add(name + ": delivered, times the baseline's answers", run.delivered() / plain.perSecond());
    }
}
