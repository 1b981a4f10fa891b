package pingpong.gateway.dispatch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.Recorder.Call;
import pingpong.gateway.testing.SharedGateway;

/** Any shuffle and repetition of an order's notifications delivers no result twice and leaves each with an outcome. */
class AnySequenceTest extends SharedGateway {
    private static final List<String> STATUSES = List.of("PROCESSING", "APPROVED", "REJECTED", "REFUNDED");

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void noResultIsDeliveredTwiceAndEachNotificationHasAnOutcome(long seed) {
        Random random = new Random(seed);
        Map<String, List<String>> sent = new HashMap<>();
        List<Push> pushes = new ArrayList<>();
        for (int n = 0; n < 30; n++) {
            String order = orderNo + "-" + n;
            sent.put(
                    order,
                    random.ints(1 + random.nextInt(8), 0, 4)
                            .mapToObj(STATUSES::get)
                            .toList());
            for (String status : sent.get(order)) {
                pushes.add(Push.of("TEST_REVIEW", "{\"id\":\"%s\",\"status\":\"%s\"}".formatted(order, status)));
            }
        }
        Collections.shuffle(pushes, random);

        pushes.parallelStream().forEach(gateway::push);
        gateway.awaitEmptyInbox();

        sent.forEach((order, statuses) -> {
            List<String> outcomes = gateway.outcomes(order);
            int routed = Collections.frequency(outcomes, "ROUTED");
            List<Call> calls = recorder.await("payments", order, routed);
            assertThat(outcomes).hasSameSizeAs(statuses);
            assertThat(calls).extracting(Call::eventId).hasSize(routed).doesNotHaveDuplicates();
            assertThat(calls.stream().map(Call::status).toList())
                    .as("%s", statuses)
                    .isIn(rightEnds(statuses));
        });
    }

    /**
     * Whichever of APPROVED and REJECTED comes first wins, and a refund only ever follows its approval. A refund that
     * waits contradicts a rejection, which then contradicts the approval, so that all three are held.
     */
    private static List<List<String>> rightEnds(List<String> statuses) {
        List<List<String>> ends = new ArrayList<>();
        if (statuses.contains("APPROVED")) {
            ends.add(statuses.contains("REFUNDED") ? List.of("APPROVED", "REFUNDED") : List.of("APPROVED"));
        }
        if (statuses.contains("REJECTED")) {
            ends.add(List.of("REJECTED"));
        }
        if (ends.isEmpty() || statuses.containsAll(List.of("REJECTED", "REFUNDED"))) {
            ends.add(List.of());
        }
        return ends;
    }
}
