package pingpong.gateway.signals;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.signals.assessment.ConditionName.OVERDUE;
import static pingpong.gateway.signals.assessment.ConditionName.POLLING;
import static pingpong.gateway.signals.assessment.ConditionName.QUERIES_FAILING;
import static pingpong.gateway.signals.assessment.ConditionName.QUERIES_LIMITED;

import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pingpong.gateway.sandbox.Faults;
import pingpong.gateway.sandbox.SandboxOrder;
import pingpong.gateway.sandbox.Subject;
import pingpong.gateway.testing.Api;
import tools.jackson.databind.JsonNode;

abstract class QueryTroubles extends Troubles {
    private final String order = Api.orderPath("exchange", orderNo);

    @BeforeEach
    void placeAnOrder() {
        gateway.register(
                "exchange",
                orderNo,
                "{\"client_id\":\"c1\",\"sell_amount\":\"1\",\"sell_currency\":\"USD\",\"buy_currency\":\"CNY\"}");
        watched.pingPong.put(SandboxOrder.of(Subject.EXCHANGE, orderNo, Map.of("client_id", "c1"))
                .withStatus("PROCESSING"));
    }

    @AfterEach
    void cancelIt() {
        watched.api.post(order + "/cancel", Api.WHY);
    }

    @ParameterizedTest
    @ValueSource(ints = {500, 900000})
    void queriesThatFailShowUntilOneIsAnswered(int code) {
        query(code);

        JsonNode failing = watched.appears(QUERIES_FAILING, "exchange", "Queries of the kind exchange fail: ");

        assertThat(failing.path("link").stringValue()).isEqualTo("pingpong/order?kind=exchange&orderNo=" + orderNo);
        query(0);
        gateway.clock().advance(Duration.ofSeconds(30));
        watched.clears(QUERIES_FAILING, "exchange");
    }

    @Test
    void a403SaysHowToCheckThatItIsFixed() {
        query(403);

        assertThat(watched.appears(POLLING, "", "403").path("remedy").stringValue())
                .contains("choose Query now");

        query(0);
        watched.clears(POLLING, "");
    }

    @Test
    void a429ShowsUntilHalfAMinuteAfterTheWait() {
        query(429);

        watched.shows(QUERIES_LIMITED, "", "PingPong answered 429");
        // The sandbox asks for a second, which is too short for an alert.
        gateway.sql()
                .sql("UPDATE gateway.polling SET paused_until = gateway.now() + interval '1 minute'")
                .update();

        watched.appears(QUERIES_LIMITED, "", "PingPong answered 429");
        assertThat(watched.api.read(order + "/query").path("blockedBy").stringValue())
                .contains("PingPong asked for fewer calls");

        watched.pingPong.faults(Faults.NONE);
        gateway.clock().advance(Duration.ofSeconds(50));
        watched.clears(QUERIES_LIMITED, "");
    }

    @Test
    void anOrderWithNoResultAfterAWeekIsOverdueUntilItIsCancelled() {
        gateway.clock().advance(Duration.ofDays(8));

        watched.appears(OVERDUE, "", "Orders with no result in time: 1");

        watched.act(order + "/cancel");
        watched.clears(OVERDUE, "");
    }

    /** Asks for a query, which PingPong answers with this code, or truly if it is 0. */
    private void query(int code) {
        watched.pingPong.faults(Faults.NONE.withQueryCode(code));
        watched.act(order + "/query");
    }
}
