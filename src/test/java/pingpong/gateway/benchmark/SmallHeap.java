package pingpong.gateway.benchmark;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A node with a heap of 256 MB drains the backlog of {@link AnswerRuns#withAHistory}, and is then sent too much. */
record SmallHeap(Figures figures, Node node, JdbcClient sql) {
    private static final RunLength RUN = RunLength.MEASURED;
    private static final Duration TO_RECOVER = Duration.ofMinutes(1);
    private static final String SLOW_COMMITS = """
            CREATE FUNCTION slow() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN PERFORM pg_sleep(0.25); RETURN NULL; END $$;
            CREATE TRIGGER slow BEFORE INSERT ON gateway.payload EXECUTE FUNCTION slow()
            """;

    void measure() throws IOException {
        long start = System.nanoTime();
        node.post("/api/handlers/customers/resume", Node.REASON);
        node.awaitDrained("customers");
        figures.add("256 MB heap: the backlog of 500,000 drains, s", (System.nanoTime() - start) / 1e9);

        for (int n = 0; n < RunLength.TO_WARM_UP; n++) {
            rate();
        }
        double before = rate();
        Answers flood = node.run(RUN, 2560, true).answers();
        figures.add("2,560 connections: accepted, times the rate at 64", flood.perSecond() / before);
        figures.add("2,560 connections: share answered 503", flood.count(503) / (double) flood.all());
        figures.add("2,560 connections: slowest 200, ms", flood.percentile(200, 1));
        overload();
        Instant recovered = Instant.now().plus(TO_RECOVER);
        figures.add("After them: answers, times the rate before", rate() / before);
        while (Instant.now().isBefore(recovered)) {
            node.run(RunLength.of(20_000), Load.CONNECTIONS, true);
        }
        figures.add("A minute after them: answers, times the rate before", rate() / before);
        System.out.println("  Most memory with a 256 MB heap: " + node.memory("VmHWM"));
    }

    private double rate() throws IOException {
        return node.run(RUN, Load.CONNECTIONS, true).answers().perSecond();
    }

    /** One machine cannot send ten times what it can receive, so this lowers what the gateway can take. */
    private void overload() throws IOException {
        sql.sql(SLOW_COMMITS).update();
        Answers answers = node.run(RUN, 320, true).answers();
        sql.sql("DROP FUNCTION slow CASCADE").update();
        figures.add("Overload: requests, times those accepted", answers.all() / (double) answers.accepted());
        figures.add("Overload: p99 of the 503s, ms", answers.percentile(503, 0.99));
        figures.add("Overload: slowest 200, ms", answers.percentile(200, 1));
    }
}
