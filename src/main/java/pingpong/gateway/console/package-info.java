/** The management port: Hawtio, the API, and who may use them. */
@NullMarked
package pingpong.gateway.console;

import org.jspecify.annotations.NullMarked;
