/** Shared between the parts of the gateway. Not for users: it may change in any release. */
@NullMarked
package pingpong.gateway.tracing.internal;

import org.jspecify.annotations.NullMarked;
