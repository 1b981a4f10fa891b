package pingpong.gateway.audit;

import org.jspecify.annotations.Nullable;
import pingpong.gateway.PublicApi;

/** Who takes an action, and why, as the audit trail records it. */
@PublicApi
public record Attribution(String actor, @Nullable String reason) {}
