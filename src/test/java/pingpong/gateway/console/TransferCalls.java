package pingpong.gateway.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Api.orderPath;

import org.apache.camel.CamelContext;
import org.apache.camel.spi.RouteController;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.receive.inbox.Inbox;
import pingpong.gateway.testing.Push;
import tools.jackson.databind.JsonNode;

/** A transfer in USD, which PingPong's query answers without its money. */
abstract class TransferCalls extends ApiCalls {
    private static final String CURRENCY = ",\"currency\":\"USD\"";

    final String transfer = orderPath("transfer", orderNo);

    static String transferOf(String amount) {
        return "{\"fields\": {\"client_id\": \"c1\", \"currency\": \"USD\", \"amount\": \"%s\"}}".formatted(amount);
    }

    static String amendment(String amount) {
        return "{\"fields\": {\"client_id\": \"c1\", \"currency\": \"USD\", \"amount\": \"%s\"}, \"reason\": \"r\"}"
                .formatted(amount);
    }

    void register(String number, String amount) {
        orderService.put(orderPath("transfer", number), transferOf(amount)).is(201);
    }

    /** A null amount is left out. */
    void push(String number, String status, String amount) {
        gateway.push(Push.of("TEST_TRANSFER", msg(number, status, CURRENCY + member(amount))));
    }

    /** With a null amount it has no currency either, like PingPong's own. */
    void answer(String number, String status, String amount) {
        String money = amount == null ? "" : CURRENCY + member(amount);
        gateway.bean(Inbox.class)
                .addAnswer(
                        new OrderKey("transfer", number),
                        ("{\"data\":" + msg(number, status, money) + "}").getBytes(UTF_8));
    }

    /** The address of the order's notification with this index, oldest first. */
    String notification(String number, int index) {
        return "/api/notifications/" + gateway.views().notificationId(number, index);
    }

    /** Requires these outcomes once nothing is left to judge, so that a later change cannot go unseen. */
    void assertOutcomes(String number, String... outcomes) {
        gateway.awaitEmptyInbox();
        assertThat(gateway.outcomes(number)).containsExactly(outcomes);
    }

    JsonNode delivered(String number) {
        return recorder.await("payments", number, 1).get(0).json();
    }

    void whileJudgingIsPaused(Runnable steps) throws Exception {
        RouteController routes = gateway.bean(CamelContext.class).getRouteController();
        routes.stopRoute("gateway-dispatch");
        try {
            steps.run();
        } finally {
            routes.startRoute("gateway-dispatch");
        }
    }

    private static String member(String amount) {
        return amount == null ? "" : ",\"amount\":\"" + amount + "\"";
    }

    private static String msg(String number, String status, String money) {
        return "{\"partner_order_id\":\"%s\",\"status\":\"%s\"%s}".formatted(number, status, money);
    }
}
