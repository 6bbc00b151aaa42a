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
        "., 550, ServerDown",
        "., 552, Failed",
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

    @ParameterizedTest
    @CsvSource({
        "550 5.4.5 Daily sending quota exceeded, ServerDown",
        "550 5.1.0 Sender address rejected, ServerDown",
        "550 5.2.2 Mailbox is over quota, Refused",
        "550 5.1.1 User unknown in relay recipient table, Refused",
        "450 4.2.1 This user receives mail at too high a rate, Failed",
        "450 4.7.1 Too many messages, TooFast",
        "432 4.3.2 Concurrent connections limit exceeded, TooFast"
    })
    void aReplyToARecipientMayBeAboutTheSenderOrThePace(String reply, String expected) throws AddressException {
        MessagingException failure = new SMTPAddressFailedException(
                new InternetAddress("ada@example.com"), "RCPT", Integer.parseInt(reply.substring(0, 3)), reply);

        assertThat(SmtpFailures.resultOf(new MailSendException(Map.of("mail", failure)), "ada@example.com")
                        .toString())
                .startsWith(expected);
    }
}
