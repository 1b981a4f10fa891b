package pingpong.gateway.handler;

import java.util.Optional;
import pingpong.gateway.handler.internal.HandlerDiagnosis;

/**
 * Why this node makes no attempts for a handler, other than a pause.
 *
 * @deprecated read {@code obstacle} in the answer of GET /api/handlers
 */
@Deprecated
public final class Obstacles {
    private final HandlerDiagnosis diagnosis;

    Obstacles(HandlerDiagnosis diagnosis) {
        this.diagnosis = diagnosis;
    }

    public Optional<String> of(String handler) {
        return diagnosis.whyNoAttempts(handler);
    }
}
