/** Follows a notification from its arrival to each attempt, if the application exports traces. */
@NullMarked
package pingpong.gateway.settings.tracing;

import org.jspecify.annotations.NullMarked;
