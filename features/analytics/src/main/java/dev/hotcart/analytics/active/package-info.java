/** Daily and monthly active customers, on bitmaps. */
@NullMarked
package dev.hotcart.analytics.active;

import org.jspecify.annotations.NullMarked;
