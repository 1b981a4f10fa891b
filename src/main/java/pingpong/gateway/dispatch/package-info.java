/** Gives each notification its outcome, and each new result to the router. */
@NullMarked
package pingpong.gateway.dispatch;

import org.jspecify.annotations.NullMarked;
