/** Serves Hawtio, and Jolokia with a policy that keeps secrets and routes safe. */
@NullMarked
package pingpong.gateway.console.hawtio;

import org.jspecify.annotations.NullMarked;
