/** Makes a new instance fast before it opens its port, by rehearsing flash sales on a throwaway copy of the shop. */
@NullMarked
package dev.hotcart.app.warmup;

import org.jspecify.annotations.NullMarked;
