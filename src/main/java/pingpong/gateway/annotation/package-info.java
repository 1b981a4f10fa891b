/** Marks on the gateway's own types. */
@NullMarked
package pingpong.gateway.annotation;

import org.jspecify.annotations.NullMarked;
