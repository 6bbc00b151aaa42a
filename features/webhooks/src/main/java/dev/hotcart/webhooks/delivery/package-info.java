/** Notes each event for the webhooks that want it, and sends it until it arrives. */
@NullMarked
package dev.hotcart.webhooks.delivery;

import org.jspecify.annotations.NullMarked;
