/** Applies edits of the user's routes while the gateway runs. */
@NullMarked
package pingpong.gateway.reload;

import org.jspecify.annotations.NullMarked;
