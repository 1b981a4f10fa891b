/** Errors as RFC 9457 problems. */
@NullMarked
package pingpong.gateway.console.problem;

import org.jspecify.annotations.NullMarked;
