package pingpong.gateway.campaign;

import java.time.Instant;
import pingpong.gateway.campaign.Ledger.Call;
import pingpong.gateway.problem.text.Json;
import tools.jackson.databind.JsonNode;

/** What a handler got in one call, as the audit reads it. */
record Message(String handler, Call call, JsonNode json) {
    Message(String handler, Call call) {
        this(handler, call, Json.EXACT.readTree(call.message()));
    }

    Result result() {
        return Result.in(json);
    }

    boolean isPushed() {
        return !json.path("source").asString("").equals("QUERY");
    }

    boolean isReleased() {
        return json.path("released").asBoolean(false);
    }

    int sequence() {
        return json.path("sequence").asInt();
    }

    Instant receivedAt() {
        return Instant.parse(json.path("receivedAt").asString());
    }

    @Override
    public String toString() {
        return handler + " got " + call.message();
    }
}
