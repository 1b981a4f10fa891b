/** Finds and loads the YAML routes. */
@NullMarked
package pingpong.gateway.settings.routes;

import org.jspecify.annotations.NullMarked;
