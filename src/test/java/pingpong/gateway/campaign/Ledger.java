package pingpong.gateway.campaign;

import java.time.Duration;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import org.springframework.util.DigestUtils;

/** What was seen from outside the gateway during one campaign. Nothing in it comes from the gateway's database. */
final class Ledger {
    /** A result as a handler passed it on. */
    record Call(String message, boolean accepted) {}

    /** The truth about each order, by its number. */
    final Map<String, Story> stories = new ConcurrentHashMap<>();

    /** The digests of the bodies that were answered with success. */
    final Set<String> acknowledged = ConcurrentHashMap.newKeySet();

    /** Requests that a live node did not answer in time. */
    final Queue<String> unanswered = new ConcurrentLinkedQueue<>();

    /** The webhook handler's calls, in their order of arrival. */
    final Queue<Call> calls = new ConcurrentLinkedQueue<>();

    /** How often the API gave each status to the merchant. */
    final Map<Integer, Long> apiStatuses = new ConcurrentSkipListMap<>();

    private final Map<Integer, Long> statuses = new TreeMap<>();
    private Duration slowest = Duration.ZERO;

    synchronized void answered(byte[] body, int status, Duration took) {
        statuses.merge(status, 1L, Long::sum);
        slowest = took.compareTo(slowest) > 0 ? took : slowest;
        if (status == 200) {
            acknowledged.add(DigestUtils.md5DigestAsHex(body));
        }
    }

    synchronized Map<Integer, Long> statuses() {
        return new TreeMap<>(statuses);
    }

    synchronized Duration slowest() {
        return slowest;
    }
}
