package pingpong.gateway.dispatch;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Push.account;
import static pingpong.gateway.testing.Push.exchange;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.handler.Handlers;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.TestPostgres;

class RestartTest {
    private static final String ROUTER = """
            - from:
                uri: direct:router
                steps:
                  - to: handler:first
                  - filter:
                      simple: "${header.orderNo} == '%s'"
                      steps:
                        - throwException: {exceptionType: java.lang.IllegalStateException, message: a bug}
                  - to: handler:second
            """;
    private static final String HANDLERS = """
            - route:
                id: first
                from:
                  uri: handler:first?maxAttempts=2&firstDelay=1h
                  steps:
                    - process: {ref: recorder}
            - from:
                uri: handler:second
                steps:
                  - to: log:second?level=OFF
            """;

    @Test
    void aChangedSetUpCuresHoldsWhileAttemptsAndPausesCarryOver(@TempDir Path folder) {
        TestPostgres database = TestPostgres.create();
        Attribution operator = new Attribution("operator", "a test");
        Gateway.write(folder, "routes/router.yaml", ROUTER.formatted("P-bug"));
        Gateway.write(folder, "routes/handlers/mine.yaml", HANDLERS);
        try (Gateway before = Gateway.start(database, folder)) {
            before.recorder().fail("first", "P-failing", new IOException("403"));
            before.push(
                    exchange("P-new", "SUCCESS", "1", "USD"),
                    account("P-bug", "SUCCESS"),
                    account("P-failing", "SUCCESS"));
            before.awaitOutcomes("P-bug", "HELD UNROUTED");
            before.awaitDeliveries("P-bug");
            before.recorder().await("first", "P-failing", 1);
            before.awaitDeliveries("P-failing", "first PENDING", "second DELIVERED");
            before.bean(Handlers.class).pause("second", operator);
        }

        Gateway.write(folder, "routes/router.yaml", ROUTER.formatted("none"));
        try (Gateway after = Gateway.start(
                database,
                folder,
                "gateway.kinds.exchange.event-types=TEST_EXCHANGE",
                "gateway.kinds.exchange.unregistered=deliver")) {
            after.recorder().fail("first", "P-failing", new IOException("403"));
            after.clock().advance(Duration.ofHours(1));

            after.awaitDeliveries("P-failing", "first DEAD", "second DELIVERED");
            assertThat(after.recorder().calls("first", "P-failing")).hasSize(1);
            after.awaitDeliveries("P-new", "first DELIVERED", "second PENDING");
            after.bean(Handlers.class).resume("second", operator);
            after.awaitDeliveries("P-bug", "first DELIVERED", "second DELIVERED");
        }
    }
}
