/** What arrived, stored and waiting to be judged. */
@NullMarked
package pingpong.gateway.receive.inbox;

import org.jspecify.annotations.NullMarked;
