/** The settings of single sign-on, which the check command reads too. Not for users. */
@NullMarked
package pingpong.gateway.console.access.internal;

import org.jspecify.annotations.NullMarked;
