/** Events that are written with the change they report, and reach Kafka at least once. */
@NullMarked
package dev.hotcart.outbox;

import org.jspecify.annotations.NullMarked;
