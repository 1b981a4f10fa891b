/** The HTTP API. */
@NullMarked
package pingpong.gateway.console.api;

import org.jspecify.annotations.NullMarked;
