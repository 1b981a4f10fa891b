/** The jar's commands. */
@NullMarked
package pingpong.gateway.cli;

import org.jspecify.annotations.NullMarked;
