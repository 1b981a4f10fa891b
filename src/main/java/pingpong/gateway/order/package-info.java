/** What the merchant expects, and the results that each order has had. */
@NullMarked
package pingpong.gateway.order;

import org.jspecify.annotations.NullMarked;
