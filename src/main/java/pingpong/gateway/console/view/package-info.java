/** What the API reads from the database: lists, stories of one order or notification, and sums. */
@NullMarked
package pingpong.gateway.console.view;

import org.jspecify.annotations.NullMarked;
