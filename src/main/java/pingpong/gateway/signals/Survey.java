package pingpong.gateway.signals;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What is unfinished in the whole cluster at one moment.
 *
 * @param held how many, by reason
 * @param refused how many signed requests were refused lately, by reason, if none was accepted in that time
 * @param ruleSets how many different sets of routes and catalogue the live nodes have
 */
record Survey(
        Instant at,
        Queue inbox,
        Map<String, Long> held,
        List<HandlerCounts> handlers,
        long overdue,
        @Nullable String setupFault,
        Map<String, Long> refused,
        long nodes,
        long ruleSets,
        @Nullable String reloadError) {
    record Queue(long length, Duration oldest) {}

    record HandlerCounts(String name, boolean paused, Queue pending, long dead) {}
}
