/** The public port: from a request to its answer. */
@NullMarked
package pingpong.gateway.receive;

import org.jspecify.annotations.NullMarked;
