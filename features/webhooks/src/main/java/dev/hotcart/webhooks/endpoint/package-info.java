/** The webhooks that an admin has set up: where events go, and which. */
@NullMarked
package dev.hotcart.webhooks.endpoint;

import org.jspecify.annotations.NullMarked;
