/** This node among those that share the database. */
@NullMarked
package pingpong.gateway.node;

import org.jspecify.annotations.NullMarked;
