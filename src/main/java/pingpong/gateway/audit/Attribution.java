package pingpong.gateway.audit;

import org.jspecify.annotations.Nullable;

/** Who takes an action, and why, as the audit trail records it. */
public record Attribution(String actor, @Nullable String reason) {}
