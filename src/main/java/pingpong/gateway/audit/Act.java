package pingpong.gateway.audit;

import org.jspecify.annotations.Nullable;

/** Who acts, and why. */
public record Act(String actor, @Nullable String reason) {}
