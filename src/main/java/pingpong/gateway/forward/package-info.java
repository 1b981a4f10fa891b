/** What the shipped handlers add to a result on its way to GATEWAY_FORWARD_TO. */
@NullMarked
package pingpong.gateway.forward;

import org.jspecify.annotations.NullMarked;
