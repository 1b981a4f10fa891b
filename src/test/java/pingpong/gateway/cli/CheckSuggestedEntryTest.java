package pingpong.gateway.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pingpong.gateway.catalog.MessageShape;
import pingpong.gateway.catalog.SuggestedEntry;
import pingpong.gateway.problem.text.Json;
import tools.jackson.databind.JsonNode;

class CheckSuggestedEntryTest {
    private static final String PAYOUT = """
            {"partner_user_id": "u1", "payout_id": "P%1$d", "trace_id": "T%1$d", "review_status": "PASSED",
             "status": "%2$s", "amount": 10.00, "currency": "USD", "payee": {"account_no": "1234567%1$d"}}""";

    @Test
    void namesEachOpenChoiceAndPassesOnceAllAreMade(@TempDir Path path) throws IOException {
        List<JsonNode> payouts = IntStream.range(0, 30)
                .mapToObj(n -> Json.EXACT.readTree(PAYOUT.formatted(n, n % 5 == 0 ? "FAILED" : "SUCCESS")))
                .toList();
        String yaml =
                new SuggestedEntry("PAYOUT_RESULT", new MessageShape(payouts), List.of(), (kind, numbers) -> 0).yaml();
        Folder folder = new Folder(path);

        Folder.Output refused = check(folder, yaml);
        assertThat(refused.status()).isOne();
        assertThat(String.join("\n", refused.lines()))
                .contains(
                        "payout.order-no: replace CHOOSE",
                        "payout.status: replace CHOOSE",
                        "payout.results: replace CHOOSE",
                        "payout.unregistered takes one of");

        String chosen = yaml.replace("order-no: CHOOSE", "order-no: payout_id")
                .replace("status: CHOOSE", "status: status")
                .replace("[CHOOSE]", "[SUCCESS, FAILED]")
                .replace("unregistered: CHOOSE", "unregistered: hold");
        assertThat(check(folder, chosen).status()).isZero();
    }

    private static Folder.Output check(Folder folder, String settings) throws IOException {
        folder.write("application.yaml", settings);
        return folder.run("check", "--pingpong.app-id=a", "--pingpong.app-secret=s", "--gateway.forward-to=log:x");
    }
}
