/** Daily check-ins: a Bitmap in Redis, with one bit for each day. */
@NullMarked
package dev.hotcart.shopper.checkin;

import org.jspecify.annotations.NullMarked;
