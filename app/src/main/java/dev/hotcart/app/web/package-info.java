/** What browsers may fetch without a token, and from which origins. */
@NullMarked
package dev.hotcart.app.web;

import org.jspecify.annotations.NullMarked;
