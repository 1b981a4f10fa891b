/** A PostgreSQL server in the data folder, for installations that have no other. */
@NullMarked
package pingpong.gateway.database.embedded;

import org.jspecify.annotations.NullMarked;
