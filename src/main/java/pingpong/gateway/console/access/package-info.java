/** Who is calling, and what their roles let them do. */
@NullMarked
package pingpong.gateway.console.access;

import org.jspecify.annotations.NullMarked;
