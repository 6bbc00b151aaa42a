/** Value types that all modules share. The packages below import this one, and it imports none of them. */
@NullMarked
package dev.hotcart.common;

import org.jspecify.annotations.NullMarked;
