package pingpong.gateway.assessment.internal;

import java.util.List;
import java.util.Optional;
import pingpong.gateway.worker.ThreadDeaths;

/** This node's background threads that had to be started again. */
final class ThreadConditions {
    private ThreadConditions() {}

    static Optional<Condition> find() {
        List<ThreadDeaths.Death> deaths = ThreadDeaths.recent();
        return deaths.stream().findFirst().map(first -> {
            String names = String.join(
                    ", ", deaths.stream().map(ThreadDeaths.Death::thread).toList());
            return Condition.of(
                            ConditionName.THREAD_DIED,
                            "",
                            "A background thread died and was started again: " + names + " (" + first.cause() + ")",
                            "Read this node's log. If it ran out of memory, or if this happens again, restart the node with a larger heap.")
                    .counting(deaths.size());
        });
    }
}
