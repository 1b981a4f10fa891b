package pingpong.gateway.dispatch.rules;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.springframework.mock.env.MockEnvironment;
import pingpong.gateway.catalog.CatalogSettings;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.catalog.MessageDigests;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.catalog.Source;
import pingpong.gateway.order.OrderState;
import pingpong.gateway.order.RegistrationPast;
import pingpong.gateway.order.Result;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.problem.text.Message;

/** One order in memory, for tests of the pure judging code. Fields are written as "amount=1000.00 currency=USD". */
final class JudgedOrder {
    static final Instant NOW = Instant.parse("2026-01-01T00:00:00Z");

    private static final Map<String, Kind> KINDS = new HashMap<>();
    private static final List<String> PAYMENT = List.of(
            "interim=PROCESSING",
            "results=SUCCESS,FAILED,REFUNDED,CHARGED_BACK,CLOSED",
            "follows.REFUNDED=SUCCESS",
            "follows.CHARGED_BACK=SUCCESS",
            "follows.CLOSED=REFUNDED",
            "fields.amount.type=decimal",
            "fields.amount.optional=true",
            "fields.currency.optional=true",
            "fields.iban.personal=true");

    private final Kind kind;
    private final Map<Long, OrderFacts.Entry> entries = new TreeMap<>();
    private final Map<Long, List<Release>> releases = new HashMap<>();
    private final List<Result> results = new ArrayList<>();
    private final List<RegistrationPast.Earlier> earlier = new ArrayList<>();
    private Map<String, String> registered;
    private boolean cancelled;
    private int revision;
    private long lastId;

    final Map<Long, OrderKey> knownBefore = new HashMap<>();
    boolean erased;
    boolean mayLookUp;
    boolean canBeQueried;
    Long mentionedBy;
    String bookedAs;
    Message routerFailure;

    /** Each setting is name=value, and is laid over those of a payment whose money is optional. */
    JudgedOrder(String... settings) {
        kind = KINDS.computeIfAbsent(String.join(" ", settings), unused -> {
            MockEnvironment environment = new MockEnvironment();
            Stream.concat(PAYMENT.stream(), Stream.of(settings))
                    .map(setting -> setting.split("=", 2))
                    .forEach(setting -> environment.setProperty("gateway.kinds.payment." + setting[0], setting[1]));
            return new Kind("payment", CatalogSettings.of(environment).kinds().get("payment"));
        });
    }

    static Map<String, String> fields(String text) {
        Map<String, String> fields = new LinkedHashMap<>();
        text.lines()
                .flatMap(line -> Stream.of(line.split(" ", -1)))
                .map(field -> field.split("=", 2))
                .forEach(field -> fields.put(field[0], field[1]));
        return fields;
    }

    /** Such as "HELD MISMATCH", or "ROUTED released UNREGISTERED". */
    static String shown(Decision decision) {
        if (decision instanceof Decision.NewResult made && made.released()) {
            return "ROUTED released "
                    + made.waived().stream().map(HoldReason::name).collect(joining(" "));
        }
        return decision.outcome()
                + (decision.hold() == null ? "" : " " + decision.hold().reason());
    }

    JudgedOrder register(String fields) {
        registered = fields(fields);
        cancelled = false;
        revision++;
        return this;
    }

    void amendWithoutOperator(String fields) {
        earlier.add(new RegistrationPast.Earlier(lastId, registered));
        register(fields);
    }

    void cancel() {
        cancelled = true;
        revision++;
    }

    void has(String status, long occurrence, Source source, String fields, Instant createdAt) {
        String[] parts = status.split("#", -1);
        results.add(new Result(
                parts[0],
                BigDecimal.valueOf(occurrence),
                parts.length > 1 ? parts[1] : "",
                results.size() + 1,
                source,
                fields(fields),
                createdAt,
                createdAt,
                MessageDigests.NONE));
    }

    /** Judges a new push, and returns its outcome. The status may end in an occurrence, as "SUCCESS@2" does, or in a
     * reversal id, as "REFUNDED#RF1" does. */
    String push(String status, String fields) {
        return judge(arrive(Source.PUSH, status, fields));
    }

    /** The same for one whose whole msg is known. */
    String push(String status, String fields, String msg) {
        return judge(add(Source.PUSH, status, BigDecimal.ZERO, fields, digests(msg), null));
    }

    MessageDigests digests(String msg) {
        return MessageDigests.of(Json.EXACT.readTree(msg), kind);
    }

    String answer(String status, String fields) {
        return judge(arrive(Source.QUERY, status, fields));
    }

    /** Adds a notification that is not judged yet. Ids count from 1. */
    long arrive(Source source, String status, String fields) {
        String[] parts = status.split("@", -1);
        return add(
                source, parts[0], new BigDecimal(parts.length > 1 ? parts[1] : "0"), fields, MessageDigests.NONE, null);
    }

    void unreadable(String status, BigDecimal occurrence, String fields) {
        add(Source.PUSH, status, occurrence, fields, MessageDigests.NONE, Outcome.HELD);
    }

    String judge(long id) {
        OrderFacts orderFacts = orderFacts();
        Decision decision = decide(id, orderFacts);
        if (decision instanceof Decision.NewResult made) {
            results.add(made.result());
        } else if (decision instanceof Decision.Repeated repeated) {
            results.set(repeated.result().sequence() - 1, repeated.result());
        }
        entries.put(id, new OrderFacts.Entry(facts(id), decision.outcome()));
        return shown(decision);
    }

    /** What judging would say now. Nothing is recorded. */
    Decision decide(long id) {
        return decide(id, orderFacts());
    }

    Decision decide(long id, OrderFacts orderFacts) {
        return Judge.decide(
                facts(id), orderFacts, new Judge.Circumstances(releases(id), mayLookUp, routerFailure, NOW));
    }

    Hold hold(long id) {
        return decide(id).hold();
    }

    /** Releases the hold that it has now, and does not judge it yet. */
    JudgedOrder release(long id) {
        return release(id, Release.of(hold(id), orderFacts().version()));
    }

    JudgedOrder release(long id, Release release) {
        releases(id).add(release);
        return this;
    }

    /** As a changed catalogue would. */
    void readAgain(long id, String fields) {
        NotificationFacts was = facts(id);
        NotificationFacts is = new NotificationFacts(
                id,
                NOW,
                was.source(),
                was.status(),
                was.occurrence(),
                was.reversalId(),
                fields(fields),
                was.content(),
                was.msg(),
                Map.of());
        entries.put(
                id, new OrderFacts.Entry(is.remembering(was), entries.get(id).outcome()));
    }

    void dismiss(long id) {
        entries.put(id, new OrderFacts.Entry(facts(id), Outcome.DISMISSED));
    }

    List<Release> releases(long id) {
        return releases.computeIfAbsent(id, unused -> new ArrayList<>());
    }

    NotificationFacts facts(long id) {
        return entries.get(id).facts();
    }

    OrderFacts orderFacts() {
        OrderState state = new OrderState(
                1,
                new OrderKey(kind.name(), "P1"),
                cancelled ? null : registered,
                cancelled,
                List.copyOf(results),
                new RegistrationPast(revision, cancelled ? registered : null, List.copyOf(earlier), bookedAs),
                erased,
                Map.of());
        return new OrderFacts(
                kind,
                state,
                entries.values().stream()
                        .filter(entry -> entry.outcome() == null
                                || OutcomeChanges.bearsOnOrder(
                                        entry.outcome(),
                                        kind.isResult(entry.facts().status())))
                        .toList(),
                new OrderContext(canBeQueried, mentionedBy, knownBefore, Instant.MIN));
    }

    private long add(
            Source source, String status, BigDecimal occurrence, String fields, MessageDigests msg, Outcome outcome) {
        long id = ++lastId;
        String[] parts = status == null ? new String[1] : status.split("#", -1);
        String content = source + " " + status + " " + occurrence + " " + fields + " " + msg;
        entries.put(
                id,
                new OrderFacts.Entry(
                        new NotificationFacts(
                                id,
                                NOW,
                                source,
                                parts[0],
                                occurrence,
                                parts.length > 1 ? parts[1] : "",
                                fields(fields),
                                content,
                                msg,
                                Map.of()),
                        outcome));
        return id;
    }
}
