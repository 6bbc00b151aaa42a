/** What was asked, what was answered, and when something was broken. */
@NullMarked
package dev.hotcart.loadtest.drill.history;

import org.jspecify.annotations.NullMarked;
