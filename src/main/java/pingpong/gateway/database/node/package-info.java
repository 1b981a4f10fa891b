/** This node among those that share the database. */
@NullMarked
package pingpong.gateway.database.node;

import org.jspecify.annotations.NullMarked;
