/** Shared between the parts of the gateway. Not for users: it may change in any release. */
@NullMarked
package pingpong.gateway.table.internal;

import org.jspecify.annotations.NullMarked;
