package dev.hotcart.notification.smtp;

import java.util.Properties;
import org.springframework.mail.javamail.JavaMailSenderImpl;
import org.springframework.util.StringUtils;

/** Jakarta Mail skips TLS silently unless it is required. Settings that the shop has made itself stay. */
final class SmtpSecurity {
    private static final int TLS_FROM_THE_START = 465;

    private SmtpSecurity() {}

    static void applyTo(JavaMailSenderImpl smtp) {
        Properties settings = smtp.getJavaMailProperties();
        if (smtp.getPort() == TLS_FROM_THE_START) {
            settings.putIfAbsent("mail.smtp.ssl.enable", "true");
        } else if (StringUtils.hasText(smtp.getPassword())) {
            settings.putIfAbsent("mail.smtp.starttls.required", "true");
        }
    }
}
