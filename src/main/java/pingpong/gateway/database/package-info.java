/** The gateway's connections and schema. */
@NullMarked
package pingpong.gateway.database;

import org.jspecify.annotations.NullMarked;
