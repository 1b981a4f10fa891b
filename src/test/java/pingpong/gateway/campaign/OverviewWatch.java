package pingpong.gateway.campaign;

import static pingpong.gateway.campaign.Waits.patiently;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.awaitility.core.ConditionTimeoutException;
import pingpong.gateway.campaign.Ledger.Sighting;
import pingpong.gateway.campaign.Node.Life;
import pingpong.gateway.problem.text.Json;
import tools.jackson.databind.JsonNode;

/** Reads the conditions in the nodes' overviews, as a person on call would, and tells the ledger what they showed. */
record OverviewWatch(Supplier<Ledger> ledger) {
    /** Another fault may hide this one for a while, as the 40 s that a failover waits for a dead node hide a failing handler. */
    private static final Duration PATIENCE = Duration.ofSeconds(75);

    /**
     * Waits until each of these nodes shows a condition that begins so. Nothing is expected of a node that is not
     * running.
     */
    void expect(Mishap mishap, List<Node> nodes, String condition) {
        long start = System.nanoTime();
        for (Node node : nodes) {
            Life life = node.life();
            if (life == null) {
                continue;
            }
            boolean shown = happens(() -> !life.equals(node.life())
                    || conditions(life).stream().anyMatch(each -> each.startsWith(condition)));
            if (life.equals(node.life())) {
                ledger.get()
                        .sightings
                        .add(new Sighting(mishap, condition, shown, Duration.ofNanos(System.nanoTime() - start)));
            }
        }
    }

    /** When all faults are over, and all work is done. */
    void expectNone(List<Node> nodes) {
        if (!happens(() -> ofAll(nodes).findAny().isEmpty())) {
            ofAll(nodes).forEach(ledger.get().lastConditions::add);
        }
    }

    private static boolean happens(Supplier<Boolean> condition) {
        try {
            patiently().atMost(PATIENCE).until(condition::get);
            return true;
        } catch (ConditionTimeoutException e) {
            return false;
        }
    }

    private static Stream<String> ofAll(List<Node> nodes) {
        return nodes.stream().map(Node::life).map(Objects::requireNonNull).flatMap(life -> conditions(life).stream());
    }

    /** Each as its name, its subject and its text. */
    private static List<String> conditions(Life life) {
        return ApiCall.get("overview")
                .sendTo(life)
                .map(answer -> Json.EXACT.readTree(answer.body()).path("conditions"))
                .filter(JsonNode::isArray)
                .map(conditions -> conditions
                        .valueStream()
                        .map(each -> each.path("name").asString() + " "
                                + each.path("subject").asString() + ": "
                                + each.path("text").asString())
                        .toList())
                .orElse(List.of("No list of conditions came from " + life.api));
    }
}
