package pingpong.gateway.reconcile;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.LinkedHashMap;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pingpong.gateway.catalog.Kind;
import pingpong.gateway.reconcile.client.NoAnswer;
import pingpong.gateway.reconcile.client.PingPongClient;
import pingpong.gateway.reconcile.client.QueryOutcome;

/** The route's step that makes one query. */
public final class AskPingPong {
    private static final Logger log = LoggerFactory.getLogger(AskPingPong.class);

    private final PingPongClient client;
    private final QueryRateLimit rateLimit;
    private final MeterRegistry meters;

    AskPingPong(PingPongClient client, QueryRateLimit rateLimit, MeterRegistry meters) {
        this.client = client;
        this.rateLimit = rateLimit;
        this.meters = meters;
        // A series that starts at zero lets Prometheus see its first increase.
        for (QueryOutcome outcome : QueryOutcome.values()) {
            counter(outcome).increment(0);
        }
    }

    public QueryFinding query(Claim claim) {
        QueryFinding finding;
        try {
            String path = requireNonNull(claim.kind().settings().query().path());
            finding = QueryFinding.of(claim, client.query(path, request(claim)));
        } catch (NoAnswer e) {
            finding = QueryFinding.of(claim, e);
        }
        counter(finding.outcome()).increment();
        if (finding.outcome() == QueryOutcome.RATE_LIMITED) {
            rateLimit.slowDown(finding.pause());
        } else if (!finding.pause().isZero()) {
            rateLimit.pause(finding.pause());
        }
        if (finding.outcome() == QueryOutcome.FAILED || finding.outcome() == QueryOutcome.RATE_LIMITED) {
            log.warn("The query about {} will be made again. {}", claim, finding.detail());
        }
        return finding;
    }

    private static Map<String, String> request(Claim claim) throws NoAnswer {
        Kind kind = claim.kind();
        Map<String, String> request = new LinkedHashMap<>();
        request.put(kind.orderNoName(), claim.orderNo());
        for (String field : kind.queryFields()) {
            String value = claim.fields().get(field);
            if (value == null) {
                throw new NoAnswer(QueryOutcome.FAILED, ReconcileMessages.QUERY_FIELD_MISSING.with(field));
            }
            request.put(field, value);
        }
        return request;
    }

    private Counter counter(QueryOutcome outcome) {
        return Counter.builder("gateway.queries")
                .description("Queries to PingPong")
                .tag("result", outcome.name())
                .register(meters);
    }
}
