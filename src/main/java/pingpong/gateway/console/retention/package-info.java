/** Removes payloads, by age or on request. Keys, order state and whatever is unfinished stay. */
@NullMarked
package pingpong.gateway.console.retention;

import org.jspecify.annotations.NullMarked;
