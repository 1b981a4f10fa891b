package pingpong.gateway.console.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import org.jspecify.annotations.Nullable;

/**
 * The answer to an action that may need a second person.
 *
 * @param approvalId set if nothing was done yet, and this request waits for approval
 */
record MaybeWaiting<T>(@JsonUnwrapped T answer, @Nullable String approvalId) {}
