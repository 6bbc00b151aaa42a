/** The outbox table, and the relay that empties it into Kafka. */
@NullMarked
package dev.hotcart.outbox.relay;

import org.jspecify.annotations.NullMarked;
