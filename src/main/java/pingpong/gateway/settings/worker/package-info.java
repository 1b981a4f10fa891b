/** Threads that work through something in the database. */
@NullMarked
package pingpong.gateway.settings.worker;

import org.jspecify.annotations.NullMarked;
