package pingpong.gateway.settings.worker;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pingpong.gateway.problem.text.Text;

/** The background threads of this process that have died lately. Its usual cause, a full heap, is the process's too. */
public final class ThreadDeaths {
    private static final Logger log = LoggerFactory.getLogger(ThreadDeaths.class);
    private static final Duration SHOWN_FOR = Duration.ofMinutes(10);
    private static final Set<Watch> WATCHES = ConcurrentHashMap.newKeySet();

    public record Death(String thread, String cause) {}

    private ThreadDeaths() {}

    public static List<Death> recent() {
        return WATCHES.stream()
                .filter(Watch::isRecent)
                .map(watch -> new Death(watch.thread, Text.cause(requireNonNull(watch.cause))))
                .sorted(Comparator.comparing(Death::thread))
                .toList();
    }

    /** One thread's last death. It is made in advance, because there may be no memory left when it is needed. */
    static final class Watch implements AutoCloseable {
        private final String thread;
        private volatile long diedAt;
        private volatile @Nullable Throwable cause;

        Watch(String thread) {
            this.thread = thread;
            WATCHES.add(this);
        }

        /** Never throws. A thread that dies again and again is logged once. */
        void died(Throwable failure) {
            boolean again = isRecent();
            diedAt = System.nanoTime();
            cause = failure;
            try {
                if (!again) {
                    log.error("The thread {} died, and is started again", thread, failure);
                }
            } catch (Throwable noMemory) {
                // The condition still tells of it.
            }
        }

        private boolean isRecent() {
            return cause != null && System.nanoTime() - diedAt < SHOWN_FOR.toNanos();
        }

        @Override
        public void close() {
            WATCHES.remove(this);
        }
    }
}
