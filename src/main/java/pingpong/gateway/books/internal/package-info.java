/** Shared with other parts of the gateway, and not meant for users. */
@NullMarked
package pingpong.gateway.books.internal;

import org.jspecify.annotations.NullMarked;
