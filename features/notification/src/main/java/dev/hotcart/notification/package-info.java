/** Email. It has no API: it listens to events, and no module uses it. */
@NullMarked
package dev.hotcart.notification;

import org.jspecify.annotations.NullMarked;
