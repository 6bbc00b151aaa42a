@NullMarked
package dev.hotcart.drop.books;

import org.jspecify.annotations.NullMarked;
