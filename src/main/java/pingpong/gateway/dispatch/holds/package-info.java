/** What operators do with held notifications, and the approvals that some of it needs. */
@NullMarked
package pingpong.gateway.dispatch.holds;

import org.jspecify.annotations.NullMarked;
