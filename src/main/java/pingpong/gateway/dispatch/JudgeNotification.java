package pingpong.gateway.dispatch;

import static java.util.Objects.requireNonNull;

import java.util.Set;
import org.apache.camel.Exchange;
import org.jspecify.annotations.Nullable;
import pingpong.gateway.catalog.Report;
import pingpong.gateway.handler.ResultHeaders;
import pingpong.gateway.order.Results;

/** One readable notification on its way through routes/core/dispatch.yaml, with its order locked. */
final class JudgeNotification {
    private static final String PROPERTY = "gatewayNotification";

    private final Reading.Read reading;
    private final OrderFile file;
    private final Judge.Circumstances circumstances;
    private final Results results;
    private final KeysOfBatch keys;
    private final ResultMessage messages;
    private @Nullable Decision decision;
    private Results.@Nullable Origin origin;
    private @Nullable String eventId;
    private boolean keyWasUsed;
    private @Nullable RuntimeException databaseFailure;

    JudgeNotification(
            Reading.Read reading,
            OrderFile file,
            Judge.Circumstances circumstances,
            Results results,
            KeysOfBatch keys,
            ResultMessage messages) {
        this.reading = reading;
        this.file = file;
        this.circumstances = circumstances;
        this.results = results;
        this.keys = keys;
        this.messages = messages;
    }

    static JudgeNotification of(Exchange exchange) {
        return requireNonNull(
                exchange.getProperty(PROPERTY, JudgeNotification.class), "Only the inbox can start judging");
    }

    void attachTo(Exchange exchange) {
        exchange.setProperty(PROPERTY, this);
    }

    /** For a new result, sets the property {@code newResult} and makes the exchange the one that the router sees. */
    void judge(Exchange exchange) {
        decision = Judge.decide(reading.facts(), file, circumstances);
        if (decision instanceof Decision.NewResult made) {
            Report report = reading.report();
            String message = messages.json(eventId(), reading, file.order(), made);
            origin = new Results.Origin(
                    reading.facts().id(),
                    report.eventType(),
                    message,
                    made.released());
            new ResultHeaders(eventId(), report.eventType(), report.kind().name(), report.orderNo(), report.status())
                    .fill(exchange.getMessage(), message);
            exchange.setProperty("newResult", true);
        }
    }

    /** False if the key was used before. */
    boolean takeKey() {
        try {
            keyWasUsed = !(decision instanceof Decision.NewResult made
                    && keys.take(file.order().id(), eventId(), made.result(), requireNonNull(origin)));
            return !keyWasUsed;
        } catch (RuntimeException e) {
            databaseFailure = e;
            throw e;
        }
    }

    /** Null if the route never judged it. Throws what the database threw, which is no fault of the router's. */
    @Nullable
    Decision decision() {
        if (databaseFailure != null) {
            throw databaseFailure;
        }
        return keyWasUsed ? Decision.Plain.DUPLICATE : decision;
    }

    Judged.Queued queuedFor(Set<String> handlers) {
        return new Judged.Queued(eventId(), handlers);
    }

    private String eventId() {
        if (eventId == null) {
            Report report = reading.report();
            eventId = results.eventId(report.order(), report.status(), report.occurrence());
        }
        return eventId;
    }
}
