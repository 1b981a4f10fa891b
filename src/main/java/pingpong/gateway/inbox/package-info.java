/** What arrived, stored and waiting to be judged. */
@NullMarked
package pingpong.gateway.inbox;

import org.jspecify.annotations.NullMarked;
