/** Puts the parts together, as an application of its own or inside another. */
@NullMarked
package pingpong.gateway.server;

import org.jspecify.annotations.NullMarked;
