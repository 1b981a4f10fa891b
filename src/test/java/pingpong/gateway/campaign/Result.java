package pingpong.gateway.campaign;

import pingpong.gateway.sandbox.SandboxOrder;

/** Names a result. No order of a campaign has the same status twice. */
record Result(String orderNo, String status) {
    static Result of(SandboxOrder truth) {
        return new Result(truth.orderNo(), truth.status());
    }
}
