package pingpong.gateway.dispatch;

import static pingpong.gateway.testing.Push.kyc;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import org.apache.camel.CamelContext;
import org.apache.camel.spi.RouteController;
import org.junit.jupiter.api.Test;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.database.Database;
import pingpong.gateway.order.Orders;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.SharedGateway;

/** A notification is judged together with the earlier ones of its order, wherever those are waiting. */
class OvertakingTest extends SharedGateway {
    @Test
    void anEarlierReviewIsNotOvertaken() throws SQLException {
        takenWithoutTheFirst("kyc", kyc(orderNo, "DECLINED", 1_700_000_000_001L), kyc(orderNo, "APPROVED", 1_700_000_000_002L));

        gateway.awaitOutcomes(orderNo, "ROUTED", "ROUTED");
    }

    @Test
    void anEarlierWrongAmountStillDisputesAResultThatHasNone() throws SQLException {
        gateway.register("review", orderNo, "{\"amount\": \"5\"}");
        String approved = "{\"id\": \"" + orderNo + "\", \"status\": \"APPROVED\"%s}";

        takenWithoutTheFirst(
                "review",
                Push.of("TEST_REVIEW", approved.formatted(", \"amount\": 500")),
                Push.of("TEST_REVIEW", approved.formatted("")));

        gateway.awaitOutcomes(orderNo, "HELD MISMATCH", "HELD MISMATCH");
    }

    @Test
    void anEarlierReviewIsFoundHoweverMuchOtherNodesHaveTaken() throws Exception {
        RouteController routes = gateway.bean(CamelContext.class).getRouteController();
        gateway.awaitEmptyInbox();
        routes.stopRoute("gateway-dispatch");
        try (Connection otherNodes =
                        gateway.bean(Database.class).reports().dataSource().getConnection();
                Statement taking = otherNodes.createStatement()) {
            gateway.push(Push.account(Gateway.orderNo(), "SUCCESS"));
            taking.execute("""
                    INSERT INTO gateway.inbox (due_at, notification_id)
                    SELECT due_at, notification_id FROM gateway.inbox, generate_series(1, 3000)
                    """);
            gateway.push(kyc(orderNo, "DECLINED", 1_700_000_000_001L));
            otherNodes.setAutoCommit(false);
            taking.execute("DELETE FROM gateway.inbox");
            gateway.push(kyc(orderNo, "APPROVED", 1_700_000_000_002L));
            routes.startRoute("gateway-dispatch");

            Gateway.await().until(() -> !gateway.outcomes(orderNo).isEmpty());
            otherNodes.commit();
        } finally {
            routes.startRoute("gateway-dispatch");
        }

        gateway.awaitOutcomes(orderNo, "ROUTED", "ROUTED");
    }

    /**
     * Two lanes can set one order's notifications aside at the same time, and commit in either sequence. The later
     * notification can then be taken without the earlier one. A row lock hides the earlier one in the same way here.
     */
    private void takenWithoutTheFirst(String kind, Push first, Push second) throws SQLException {
        try (Connection hiding = DATABASE.dataSource().getConnection();
                PreparedStatement lock = hiding.prepareStatement(
                        "SELECT FROM gateway.inbox WHERE aside_order_no = ? ORDER BY notification_id LIMIT 1 FOR UPDATE")) {
            hiding.setAutoCommit(false);
            lock.setString(1, orderNo);
            gateway.bean(Database.class).work().transact(() -> {
                gateway.bean(Orders.class).lock(new OrderKey(kind, orderNo));
                gateway.push(first, second);
                Gateway.await().until(() -> gateway.count("inbox WHERE aside_order_no = '" + orderNo + "'") == 2);
                Gateway.await().until(lock::execute);
            });
            Gateway.await().until(() -> !gateway.outcomes(orderNo).isEmpty());
        }
        gateway.awaitEmptyInbox();
    }
}
