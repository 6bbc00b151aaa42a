/** Hands mails to the SMTP server. */
@NullMarked
package dev.hotcart.notification.smtp;

import org.jspecify.annotations.NullMarked;
