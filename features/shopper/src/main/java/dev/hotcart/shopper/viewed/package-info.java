/** Recently viewed products: a capped List in Redis, written off the request's path. */
@NullMarked
package dev.hotcart.shopper.viewed;

import org.jspecify.annotations.NullMarked;
