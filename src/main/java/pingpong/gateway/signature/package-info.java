/** PingPong's HTTP signatures: checking them, and making them. */
@NullMarked
package pingpong.gateway.signature;

import org.jspecify.annotations.NullMarked;
