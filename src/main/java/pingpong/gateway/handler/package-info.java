/** The handler: endpoint: a durable queue for each handler. */
@NullMarked
package pingpong.gateway.handler;

import org.jspecify.annotations.NullMarked;
