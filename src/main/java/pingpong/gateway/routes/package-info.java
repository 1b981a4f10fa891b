/** Finds and loads the YAML routes. */
@NullMarked
package pingpong.gateway.routes;

import org.jspecify.annotations.NullMarked;
