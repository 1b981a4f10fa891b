/** Which outcome a notification gets. These are pure functions, with no database and no route. */
@NullMarked
package pingpong.gateway.dispatch.rules;

import org.jspecify.annotations.NullMarked;
