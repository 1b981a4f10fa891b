/** The kinds of order, and how to read a notification about one. */
@NullMarked
package pingpong.gateway.catalog;

import org.jspecify.annotations.NullMarked;
