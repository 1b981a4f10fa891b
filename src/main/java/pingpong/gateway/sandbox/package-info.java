/** A stand-in PingPong to rehearse with. It shares no signing code with the gateway, or the two would agree on a mistake. */
@NullMarked
package pingpong.gateway.sandbox;

import org.jspecify.annotations.NullMarked;
