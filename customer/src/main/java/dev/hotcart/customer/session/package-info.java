/** Login sessions: rows in MySQL, read through the cache, so an emptied Redis logs nobody out. */
@NullMarked
package dev.hotcart.customer.session;

import org.jspecify.annotations.NullMarked;
