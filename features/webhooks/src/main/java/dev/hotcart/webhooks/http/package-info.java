/** Makes one signed request, to a public address and within bounds. */
@NullMarked
package dev.hotcart.webhooks.http;

import org.jspecify.annotations.NullMarked;
