/** Finds the faults in routes and settings, with their places, and starts nothing. */
@NullMarked
package pingpong.gateway.server.check;

import org.jspecify.annotations.NullMarked;
