package pingpong.gateway.campaign;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.campaign.Waits.patiently;

import java.net.http.HttpResponse;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pingpong.gateway.campaign.Action.Verb;
import pingpong.gateway.campaign.ApiCall.Account;
import pingpong.gateway.problem.text.Json;

/** The merchant's calls to the API, with the role register alone. Each is repeated until a node has taken it. */
record OrderService(Balancer balancer, Ledger ledger) {
    /** The first by itself, the rest as a file. */
    void register(List<Story> stories) {
        if (!stories.isEmpty()) {
            call(registration(stories.get(0)));
        }
        if (stories.size() > 1) {
            assertThat(importAll(stories.subList(1, stories.size()))).contains("\"failed\":0,");
        }
        stories.forEach(story -> ledger.registeredAt.put(story.orderNo(), Instant.now()));
    }

    /** A registration that it had given up on could take effect after the cancellation, so it waits for each answer. */
    void registerAndCancel(Story story) {
        call(registration(story).withoutHurry());
        new OperatorsDesk(balancer, ledger)
                .insist(
                        Verb.CANCEL,
                        Result.of(story.first()),
                        "",
                        ApiCall.post(story.path() + "/cancel").by(Account.ORDER_SERVICE));
    }

    /** Returns the import's report. */
    String importAll(List<Story> stories) {
        String lines = stories.stream()
                .map(story -> Json.write(Map.of(
                        "kind", story.first().subject().kind(), "orderNo", story.orderNo(), "fields", story.ordered())))
                .collect(joining("\n"));
        return call(new ApiCall("POST", "orders/import", lines).with("Content-Type", "application/x-ndjson"));
    }

    private static ApiCall registration(Story story) {
        return new ApiCall("PUT", story.path(), Json.write(Map.of("fields", story.ordered())));
    }

    private String call(ApiCall call) {
        HttpResponse<String> answer = patiently()
                .until(
                        () -> attempt(call.by(Account.ORDER_SERVICE)),
                        got -> got.isPresent() && got.get().statusCode() < 500)
                .orElseThrow();
        assertThat(answer.statusCode()).as(answer.body()).isIn(200, 201);
        return answer.body();
    }

    private Optional<HttpResponse<String>> attempt(ApiCall call) {
        Optional<HttpResponse<String>> answer = balancer.choose().flatMap(call::sendTo);
        answer.ifPresent(got -> ledger.apiStatuses.merge(got.statusCode(), 1L, Long::sum));
        return answer;
    }
}
