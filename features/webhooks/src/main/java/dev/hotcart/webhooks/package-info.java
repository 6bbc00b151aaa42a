/** Outgoing webhooks. It has no API, and no module uses it. */
@NullMarked
package dev.hotcart.webhooks;

import org.jspecify.annotations.NullMarked;
