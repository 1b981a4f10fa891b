/** Exact JSON, digests, and other people's text made safe to store and log. */
@NullMarked
package pingpong.gateway.problem.text;

import org.jspecify.annotations.NullMarked;
