/** Makes the calls that are owed to slow servers, outside any transaction. */
@NullMarked
package dev.hotcart.outbox.call;

import org.jspecify.annotations.NullMarked;
