/** What a mail says: its facts and its templates. */
@NullMarked
package dev.hotcart.notification.compose;

import org.jspecify.annotations.NullMarked;
