/** Exports, totals, and the comparison of statements with the results. */
@NullMarked
package pingpong.gateway.books;

import org.jspecify.annotations.NullMarked;
