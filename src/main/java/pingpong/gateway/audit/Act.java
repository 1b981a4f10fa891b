package pingpong.gateway.audit;

import org.jspecify.annotations.Nullable;

/**
 * Who acts, and why.
 *
 * @deprecated use {@link Attribution}
 */
@Deprecated
public record Act(String actor, @Nullable String reason) {
    public Attribution attribution() {
        return new Attribution(actor, reason);
    }
}
