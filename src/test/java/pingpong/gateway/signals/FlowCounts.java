package pingpong.gateway.signals;

import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Gateway.await;

import java.time.Duration;
import org.apache.camel.CamelContext;
import org.junit.jupiter.api.Test;
import pingpong.gateway.handler.PermanentFailure;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;
import tools.jackson.databind.node.ObjectNode;

/** GET /api/flow, on a gateway whose clock may leave every earlier notification behind. It runs in {@link SignalsTest}. */
abstract class FlowCounts extends Troubles {
    @Test
    void everyNotificationOfThePeriodIsCountedOnceWhereItIsNow() throws Exception {
        gateway.clock().advance(Duration.ofHours(2));
        String dead = Gateway.orderNo();
        gateway.recorder().fail("accounts", dead, new PermanentFailure("refused"));
        gateway.push(Push.account(orderNo, "SUCCESS"), Push.account(orderNo, "SUCCESS"), Push.account(dead, "FAILED"));
        String held = watched.holdOne();
        gateway.awaitDeliveries(orderNo, "accounts DELIVERED");
        gateway.awaitDeliveries(dead, "accounts DEAD");
        Push junk = Push.raw("junk");
        junk.extraHeaders.put("signature", "nonsense");
        gateway.post(junk);
        var routes = gateway.bean(CamelContext.class).getRouteController();
        routes.stopRoute("gateway-dispatch");
        try {
            gateway.push(Push.account(orderNo, "SUCCESS"));

            await().untilAsserted(() -> assertThat(((ObjectNode) watched.api.read("/api/flow")).without("from"))
                    .isEqualTo(Json.EXACT.readTree("""
                            {"pushes": 5, "answers": 0, "refused": 1,
                             "outcomes": [{"state": "DUPLICATE", "count": 1}, {"state": "HELD", "count": 1},
                                          {"state": "ROUTED", "count": 2}, {"state": "WAITING", "count": 1}],
                             "branches": [
                               {"eventType": "OPEN_APPLY_VA_RESULT", "results": 2, "handlers": [{"name": "accounts",
                                "deliveries": [{"state": "DEAD", "count": 1}, {"state": "DELIVERED", "count": 1}]}]},
                               {"eventType": "OPEN_KYC_AUDIT_RESULT", "results": 0, "handlers": []},
                               {"eventType": "TEST_EXCHANGE", "results": 0, "handlers": []},
                               {"eventType": "TEST_TRANSFER", "results": 0, "handlers": []}]}""")));
        } finally {
            routes.startRoute("gateway-dispatch");
            watched.actOnDelivery(dead, "dismiss");
            watched.act(held + "/dismiss");
        }
    }
}
