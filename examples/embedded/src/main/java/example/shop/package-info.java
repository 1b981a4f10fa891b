/** An application that was there before the gateway. */
@NullMarked
package example.shop;

import org.jspecify.annotations.NullMarked;
