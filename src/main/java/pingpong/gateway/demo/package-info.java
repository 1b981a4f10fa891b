/** A gateway, a sandbox and a short story, with no set-up. */
@NullMarked
package pingpong.gateway.demo;

import org.jspecify.annotations.NullMarked;
