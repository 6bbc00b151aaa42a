package dev.hotcart.notification.smtp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import java.io.UnsupportedEncodingException;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param from as in {@code Acme <orders@acme.example>}
 * @param connections to the SMTP server, for each of the three queues on each instance
 * @param perSecond mails, for each of the three queues on each instance
 */
@ConfigurationProperties("hotcart.mail")
record MailSettings(
        @DefaultValue("") String from,
        @DefaultValue("1") int connections,
        @DefaultValue("5") double perSecond) {
    MailSettings {
        if (connections < 1 || perSecond < 0.001) {
            throw new IllegalArgumentException(
                    "HOTCART_MAIL_CONNECTIONS must be at least 1, and HOTCART_MAIL_PER_SECOND at least 0.001");
        }
    }

    InternetAddress sender(String shopName) {
        try {
            InternetAddress given = new InternetAddress(from, true);
            return new InternetAddress(
                    given.getAddress(), requireNonNullElse(given.getPersonal(), shopName), UTF_8.name());
        } catch (AddressException | UnsupportedEncodingException e) {
            throw new IllegalArgumentException(
                    "Set HOTCART_MAIL_FROM to the address that mails come from, as in orders@example.com", e);
        }
    }
}
