/** Threads that work through something in the database. */
@NullMarked
package pingpong.gateway.worker;

import org.jspecify.annotations.NullMarked;
