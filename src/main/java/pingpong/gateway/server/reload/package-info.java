/** Applies edits of the user's routes while the gateway runs. */
@NullMarked
package pingpong.gateway.server.reload;

import org.jspecify.annotations.NullMarked;
