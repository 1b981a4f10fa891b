/** Who did what, when and why. */
@NullMarked
package pingpong.gateway.audit;

import org.jspecify.annotations.NullMarked;
