package pingpong.gateway.signals.assessment;

import java.util.List;
import java.util.Optional;
import pingpong.gateway.settings.worker.ThreadDeaths;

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
                            AssessmentMessages.THREAD_DIED.with(names, first.cause()),
                            AssessmentMessages.THREAD_DIED_REMEDY.with())
                    .counting(deaths.size());
        });
    }
}
