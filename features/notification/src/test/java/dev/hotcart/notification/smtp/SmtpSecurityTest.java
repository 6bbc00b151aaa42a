package dev.hotcart.notification.smtp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.infra.TestServers;
import dev.hotcart.testkit.Mailbox;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.springframework.mail.javamail.JavaMailSenderImpl;

class SmtpSecurityTest {
    private final JavaMailSenderImpl smtp = new JavaMailSenderImpl();

    @Test
    @EnabledIf(TestServers.MAILPIT)
    void aPasswordIsNotSentToAServerWithoutTls() {
        smtp.setHost("127.0.0.1");
        smtp.setPort(Mailbox.shared().link().endpoint().port());
        smtp.setUsername("shop");
        smtp.setPassword("secret");

        SmtpSecurity.applyTo(smtp);

        assertThatThrownBy(smtp::testConnection).hasMessageContaining("STARTTLS is required");
    }

    @Test
    void port465IsTlsFromTheFirstByte() {
        smtp.setPort(465);

        SmtpSecurity.applyTo(smtp);

        assertThat(smtp.getJavaMailProperties()).containsEntry("mail.smtp.ssl.enable", "true");
    }
}
