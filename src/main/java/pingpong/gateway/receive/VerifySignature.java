package pingpong.gateway.receive;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.HashMap;
import java.util.Map;
import org.apache.camel.Exchange;
import org.apache.camel.InvalidPayloadException;
import org.apache.camel.Processor;
import pingpong.gateway.signature.SignatureVerifier;
import pingpong.gateway.signature.SignedRequest;
import pingpong.gateway.signature.Verdict;

/** Sets the property {@code genuine} if, and only if, the request is. */
final class VerifySignature implements Processor {
    static final String GENUINE = "genuine";

    private final SignatureVerifier verifier;
    private final Refusals refusals;
    private final Map<String, Counter> uses = new HashMap<>();

    VerifySignature(SignatureVerifier verifier, Refusals refusals, MeterRegistry meters) {
        this.verifier = verifier;
        this.refusals = refusals;
        for (String secret : verifier.fingerprints()) {
            String setting = uses.isEmpty() ? "app-secret" : "other-secrets";
            uses.put(secret, meters.counter("gateway.secret.uses", "secret", secret, "setting", setting));
        }
    }

    @Override
    public void process(Exchange exchange) throws InvalidPayloadException {
        Verdict verdict = verifier.verify(exchange.getMessage().getMandatoryBody(SignedRequest.class));
        if (verdict instanceof Verdict.Genuine genuine) {
            requireNonNull(uses.get(genuine.secret())).increment();
            exchange.setProperty(GENUINE, genuine);
        } else if (verdict instanceof Verdict.Refused refused) {
            refusals.add(
                    refused,
                    refused.reason() != Verdict.Reason.NO_SIGNATURE
                            && refused.reason() != Verdict.Reason.MALFORMED_SIGNATURE);
        }
    }
}
