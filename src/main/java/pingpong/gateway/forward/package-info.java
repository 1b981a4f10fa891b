/** Sends a result to GATEWAY_FORWARD_TO, and lends its steps to users' own routes. */
@NullMarked
package pingpong.gateway.forward;

import org.jspecify.annotations.NullMarked;
