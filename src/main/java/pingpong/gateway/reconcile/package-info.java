/** Asks PingPong about results that have not come, and marks the orders that a person must look at. */
@NullMarked
package pingpong.gateway.reconcile;

import org.jspecify.annotations.NullMarked;
