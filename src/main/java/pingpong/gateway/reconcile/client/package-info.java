/** Calls PingPong's API: the access token, signed queries, and what their answers mean. */
@NullMarked
package pingpong.gateway.reconcile.client;

import org.jspecify.annotations.NullMarked;
