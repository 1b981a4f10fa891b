/** Follows a notification from its arrival to each attempt, if the application exports traces. */
@NullMarked
package pingpong.gateway.tracing;

import org.jspecify.annotations.NullMarked;
