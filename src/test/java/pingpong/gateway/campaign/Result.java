package pingpong.gateway.campaign;

import pingpong.gateway.sandbox.SandboxOrder;
import tools.jackson.databind.JsonNode;

/** Names a result. No order of a campaign has the same status twice. */
record Result(String orderNo, String status) {
    static Result of(SandboxOrder truth) {
        return new Result(truth.orderNo(), truth.status());
    }

    /** That of a handler's message, or of a delivery in the API. */
    static Result in(JsonNode json) {
        return new Result(json.path("orderNo").asString(), json.path("status").asString());
    }
}
