/** Exact JSON, digests, and other people's text made safe to store and log. */
@NullMarked
package pingpong.gateway.text;

import org.jspecify.annotations.NullMarked;
