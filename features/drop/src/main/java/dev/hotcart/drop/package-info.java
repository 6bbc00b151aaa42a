/** Drops: a limit for each person across SKUs, who may buy, and a draw that anyone can check. */
@NullMarked
package dev.hotcart.drop;

import org.jspecify.annotations.NullMarked;
