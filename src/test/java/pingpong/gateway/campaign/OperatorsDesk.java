package pingpong.gateway.campaign;

import java.net.http.HttpResponse;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import pingpong.gateway.campaign.Action.Reply;
import pingpong.gateway.campaign.Action.Verb;
import pingpong.gateway.problem.text.Json;
import tools.jackson.databind.JsonNode;

/** The operator's way to the API, which tells the ledger of each action. As the manual says, it uses new nodes only. */
record OperatorsDesk(Balancer balancer, Ledger ledger) {
    static final String REASON = "The fault campaign";

    /** Empty if it cannot be read just now. */
    Optional<HttpResponse<String>> read(String path) {
        return balancer.choose().flatMap(ApiCall.get(path)::sendTo).filter(answer -> answer.statusCode() == 200);
    }

    List<JsonNode> list(String path) {
        return read(path).stream()
                .flatMap(answer ->
                        Json.EXACT.readTree(answer.body()).path("items").valueStream())
                .toList();
    }

    /** Asks once, if a node is running. */
    void ask(Verb verb, Result result, String target, ApiCall call) {
        balancer.choose().ifPresent(life -> {
            Instant now = Instant.now();
            boolean duringAFault = ledger.faultsInProgress.get() > 0;
            Reply reply = call.sendTo(life)
                    .map(answer -> Reply.of(answer.statusCode()))
                    .orElse(Reply.UNKNOWN);
            ledger.actions.add(new Action(verb, result, target, now, duringAFault, reply));
        });
    }
}
