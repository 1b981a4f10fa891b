package pingpong.gateway.campaign;

import pingpong.gateway.sandbox.SandboxOrder;
import tools.jackson.databind.JsonNode;

/**
 * Names a result. Only reversals give an order of a campaign the same status twice.
 *
 * @param reversalId empty if it has none
 */
record Result(String orderNo, String status, String reversalId) {
    /** What an action on many items is about. */
    static final Result MANY = new Result("", "");

    Result(String orderNo, String status) {
        this(orderNo, status, "");
    }

    static Result of(SandboxOrder truth) {
        return new Result(truth.orderNo(), truth.status(), truth.fields().getOrDefault("reversal_id", ""));
    }

    /** That of a handler's message, or of a delivery in the API. */
    static Result in(JsonNode json) {
        return new Result(
                json.path("orderNo").asString(),
                json.path("status").asString(),
                json.path("reversalId").asString(""));
    }

    /** Stands for whatever the forger says about an order, which may have the true result's status. */
    static Result forged(String orderNo) {
        return new Result(orderNo, Forgery.MARK);
    }
}
