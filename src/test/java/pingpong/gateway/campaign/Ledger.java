package pingpong.gateway.campaign;

import static java.util.stream.Collectors.toSet;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.springframework.util.DigestUtils;
import pingpong.gateway.problem.text.Json;
import tools.jackson.databind.JsonNode;

/** What was seen from outside the gateway during one campaign. Nothing in it comes from the gateway's database. */
final class Ledger {
    /** A result as a handler passed it on. */
    record Call(String message, boolean accepted, Instant at) {}

    /** One node's overview during one fault. It was waited for from the end of the fault's own length. */
    record Sighting(Mishap mishap, String condition, boolean shown, Duration waited) {}

    /** What was done between a failover that lost commits and the operator's resumption. */
    record Stop(long webhookCalls, long effects, long queries) {}

    /** The truth about each order, by its number. */
    final Map<String, Story> stories = new ConcurrentHashMap<>();

    /** When each body was answered with success, by its digest. */
    final Map<String, Instant> acknowledged = new ConcurrentHashMap<>();

    /** When the registration of each order that is to stay registered was acknowledged. */
    final Map<String, Instant> registeredAt = new ConcurrentHashMap<>();

    /** Requests that a live node did not answer in time. */
    final Queue<String> unanswered = new ConcurrentLinkedQueue<>();

    /** The webhook handler's calls, in their order of arrival. */
    final Queue<Call> calls = new ConcurrentLinkedQueue<>();

    /** How often the API gave each status to the merchant. */
    final Map<Integer, Long> apiStatuses = new ConcurrentSkipListMap<>();

    final LostPeriods lostPeriods = new LostPeriods();
    final Queue<Stop> stops = new ConcurrentLinkedQueue<>();
    final Actions actions = new Actions(lostPeriods);
    final AtomicInteger faultsInProgress = new AtomicInteger();
    final Queue<Sighting> sightings = new ConcurrentLinkedQueue<>();

    /** What the overviews still showed when all was over. */
    final Queue<String> lastConditions = new ConcurrentLinkedQueue<>();

    /** The answer of GET /api/totals when all was over. Not for a campaign that follows another on its database. */
    volatile Optional<JsonNode> totals = Optional.empty();

    /** The transfers whose false push was acknowledged before PingPong had answered any query about them. */
    final Set<String> disputed = ConcurrentHashMap.newKeySet();

    private final Predicate<Story> answered;
    private final Map<Integer, Long> statuses = new TreeMap<>();
    private Duration slowest = Duration.ZERO;

    /** What each body that was passed to a node reports, by its digest. */
    private final Map<String, Result> reports = new HashMap<>();

    private final Map<Result, String> firstAcknowledged = new HashMap<>();
    private final Set<Result> pushed = new HashSet<>();
    private final Set<Result> sent = new HashSet<>();
    private final Map<Result, CompletableFuture<Void>> acknowledgements = new HashMap<>();

    /** The orders whose first result was acknowledged before any push of a later one was sent. */
    private final Set<String> inTurn = new HashSet<>();

    /** @param answered whether PingPong has answered a query about an order */
    Ledger(Predicate<Story> answered) {
        this.answered = answered;
    }

    /** Before it is passed to a node. */
    void sending(byte[] body) {
        JsonNode msg = Json.EXACT.readTree(Json.EXACT.readTree(body).path("msg").asString());
        String orderNo = msg.path(msg.has("partner_order_id") ? "partner_order_id" : "client_id")
                .asString();
        String status =
                msg.path(msg.has("order_status") ? "order_status" : "status").asString();
        sending(
                DigestUtils.md5DigestAsHex(body),
                msg.has(Forgery.MARK)
                        ? Result.forged(orderNo)
                        : new Result(orderNo, status, msg.path("reversal_id").asString("")));
    }

    private synchronized void sending(String digest, Result result) {
        reports.put(digest, result);
        pushed.add(result);
        Story story = stories.get(result.orderNo());
        if (story != null
                && story.isReviewedTwice()
                && sent.add(result)
                && acknowledgement(Result.of(story.first())).isDone()) {
            inTurn.add(result.orderNo());
        }
    }

    synchronized void answered(byte[] body, int status, Duration took) {
        statuses.merge(status, 1L, Long::sum);
        slowest = took.compareTo(slowest) > 0 ? took : slowest;
        if (status == 200) {
            String digest = DigestUtils.md5DigestAsHex(body);
            Result result = reports.get(digest);
            acknowledged.put(digest, Instant.now());
            firstAcknowledged.putIfAbsent(result, digest);
            if (isFalse(digest)) {
                Story story = stories.get(result.orderNo());
                if (story.canBeDisputed() && !answered.test(story)) {
                    disputed.add(story.orderNo());
                }
            }
            acknowledgement(result).complete(null);
        }
    }

    /** Runs it before the sandbox hears of the acknowledgement, so that the sandbox is never idle in between. */
    synchronized void onceAcknowledged(Result result, Runnable next) {
        Future<?> unused = acknowledgement(result).thenRun(next);
    }

    private CompletableFuture<Void> acknowledgement(Result result) {
        return acknowledgements.computeIfAbsent(result, none -> new CompletableFuture<>());
    }

    synchronized boolean wasPushed(Result result) {
        return pushed.contains(result);
    }

    synchronized boolean arrivedInTurn(Story story) {
        return inTurn.contains(story.orderNo());
    }

    /** Altered or forged. The sandbox alters every push of an order's result, but not the older news that may follow. */
    synchronized boolean isFalse(String digest) {
        Result result = reports.get(digest);
        Story story = result == null ? null : stories.get(result.orderNo());
        return story != null && (story.isAltered() || story.isForged()) && result.equals(story.falsePush());
    }

    /** What these bodies report. */
    synchronized Set<Result> reportedBy(Set<String> digests) {
        return digests.stream().map(reports::get).filter(Objects::nonNull).collect(toSet());
    }

    /** The digest of the first body that was acknowledged for it. */
    synchronized Optional<String> firstAcknowledged(Result result) {
        return Optional.ofNullable(firstAcknowledged.get(result));
    }

    synchronized Map<Integer, Long> statuses() {
        return new TreeMap<>(statuses);
    }

    synchronized Duration slowest() {
        return slowest;
    }
}
