/** The files of the embedded database, and their backup. Not for users: it may change in any release. */
@NullMarked
package pingpong.gateway.database.embedded.internal;

import org.jspecify.annotations.NullMarked;
