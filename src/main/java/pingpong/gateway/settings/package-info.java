/** The settings that several parts share. */
@NullMarked
package pingpong.gateway.settings;

import org.jspecify.annotations.NullMarked;
