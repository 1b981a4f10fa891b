/** Registers the orders in a file. */
@NullMarked
package pingpong.gateway.books.imports;

import org.jspecify.annotations.NullMarked;
