package pingpong.gateway.campaign;

import static pingpong.gateway.campaign.Waits.patiently;

import java.net.http.HttpResponse;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import pingpong.gateway.campaign.Action.Reply;
import pingpong.gateway.campaign.Action.Verb;
import pingpong.gateway.problem.text.Json;
import tools.jackson.databind.JsonNode;

/** The operator's way to the API, which tells the ledger of each action.  */
record OperatorsDesk(Balancer balancer, Ledger ledger) {

    /** Empty if it cannot be read just now. */
    Optional<HttpResponse<String>> read(String path) {
        return send(ApiCall.get(path));
    }

    /** For a call that the audit need not know of. Empty unless it succeeded. */
    Optional<HttpResponse<String>> send(ApiCall call) {
        return balancer.choose().flatMap(call::sendTo).filter(answer -> answer.statusCode() < 300);
    }

    /** Repeats such a call until it succeeds. */
    JsonNode insist(ApiCall call) {
        return Json.EXACT.readTree(patiently()
                .until(() -> send(call), Optional::isPresent)
                .orElseThrow()
                .body());
    }

    List<JsonNode> list(String path) {
        return read(path).stream()
                .flatMap(answer ->
                        Json.EXACT.readTree(answer.body()).path("items").valueStream())
                .toList();
    }

    /** Asks once, if a node is running. */
    Optional<Action> ask(Verb verb, Result result, String target, ApiCall call) {
        return ask(verb, result, target, call, (action, answer) -> {});
    }

    /** @param next is given the answer, if it is an acknowledgement */
    Optional<Action> ask(Verb verb, Result result, String target, ApiCall call, BiConsumer<Action, JsonNode> next) {
        return balancer.choose().map(life -> {
            Instant now = Instant.now();
            boolean duringAFault = ledger.faultsInProgress.get() > 0;
            Optional<HttpResponse<String>> answer = call.sendTo(life);
            Reply reply = answer.map(got -> Reply.of(got.statusCode())).orElse(Reply.UNKNOWN);
            Action action = new Action(verb, result, target, now, Instant.now(), duringAFault, reply);
            ledger.actions.add(action);
            if (reply == Reply.ACKNOWLEDGED) {
                next.accept(action, Json.EXACT.readTree(answer.orElseThrow().body()));
            }
            return action;
        });
    }

    /** Asks until it is acknowledged or refused. */
    void insist(Verb verb, Result result, String target, ApiCall call) {
        patiently()
                .until(() -> ask(verb, result, target, call)
                        .filter(action -> action.reply() != Reply.UNKNOWN)
                        .isPresent());
    }
}
