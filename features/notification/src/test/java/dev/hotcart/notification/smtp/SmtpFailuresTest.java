package dev.hotcart.notification.smtp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.outbox.CallResult;
import jakarta.mail.MessagingException;
import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import java.util.Map;
import org.eclipse.angus.mail.smtp.SMTPAddressFailedException;
import org.eclipse.angus.mail.smtp.SMTPSendFailedException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.mail.MailSendException;

class SmtpFailuresTest {
    @ParameterizedTest
    @CsvSource({
        "RCPT, 550, Refused",
        "RCPT, 450, Failed",
        "RCPT, 554, Failed",
        "RCPT, 530, ServerDown",
        "MAIL, 550, ServerDown",
        "., 552, Refused",
        "., 451, Failed",
        "., 421, ServerDown"
    })
    void aReplyIsAboutTheMailOrAboutTheServer(String command, int code, String expected) throws AddressException {
        String reply = code + " <Ada@Example.com>: no";
        MessagingException failure = command.equals("RCPT")
                ? new MessagingException(
                        "Invalid Addresses",
                        new SMTPAddressFailedException(new InternetAddress("ada@example.com"), command, code, reply))
                : new SMTPSendFailedException(command, code, reply, null, null, null, null);

        CallResult result = SmtpFailures.resultOf(new MailSendException(Map.of("mail", failure)), "ada@example.com");

        assertThat(result).hasToString(expected + "[reason=" + code + " <address> no]");
    }
}
