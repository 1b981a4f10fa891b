/** Why a request of a user or an operator is refused. */
@NullMarked
package pingpong.gateway.problem;

import org.jspecify.annotations.NullMarked;
