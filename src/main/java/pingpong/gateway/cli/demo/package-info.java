/** A gateway, a sandbox and a short story, with no set-up. */
@NullMarked
package pingpong.gateway.cli.demo;

import org.jspecify.annotations.NullMarked;
