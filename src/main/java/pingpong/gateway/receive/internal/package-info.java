/** Not meant for applications. */
@NullMarked
package pingpong.gateway.receive.internal;

import org.jspecify.annotations.NullMarked;
