package pingpong.gateway.server;

import org.springframework.boot.diagnostics.AbstractFailureAnalyzer;
import org.springframework.boot.diagnostics.FailureAnalysis;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import pingpong.gateway.settings.InvalidSettings;

/** Reports a fault in the set-up as its message alone. It goes before Spring's, which would quote a secret's value. */
@Order(Ordered.HIGHEST_PRECEDENCE)
final class InvalidSettingsAnalyzer extends AbstractFailureAnalyzer<InvalidSettings> {
    @Override
    protected FailureAnalysis analyze(Throwable failure, InvalidSettings cause) {
        return new FailureAnalysis(cause.getMessage(), null, cause);
    }
}
