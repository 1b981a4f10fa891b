/** Claims orders, sends their notifications through the route gateway-dispatch, and saves the outcomes. */
@NullMarked
package pingpong.gateway.dispatch.engine;

import org.jspecify.annotations.NullMarked;
