/** Which mails events call for. */
@NullMarked
package dev.hotcart.notification.owed;

import org.jspecify.annotations.NullMarked;
