package dev.hotcart.notification.smtp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotcart.catalog.ShopProfile;
import dev.hotcart.common.Sha256;
import dev.hotcart.common.capacity.Rush;
import dev.hotcart.notification.compose.Composer;
import dev.hotcart.notification.compose.Letter;
import dev.hotcart.notification.owed.IfMailIsOn;
import dev.hotcart.notification.owed.Mail;
import dev.hotcart.notification.owed.MailTriggers;
import dev.hotcart.outbox.CallQueue;
import dev.hotcart.outbox.CallResult;
import jakarta.mail.MessagingException;
import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.util.StreamProvider;
import java.io.UnsupportedEncodingException;
import java.net.IDN;
import java.util.function.Function;
import org.eclipse.angus.mail.util.MailStreamProvider;
import org.springframework.context.annotation.Bean;
import org.springframework.mail.MailException;
import org.springframework.mail.javamail.JavaMailSender;
import org.springframework.mail.javamail.JavaMailSenderImpl;
import org.springframework.mail.javamail.MimeMessageHelper;
import org.springframework.stereotype.Component;

/** Sends the owed mails, from three queues. */
@Component
@IfMailIsOn
class Postman {
    static {
        // Or the library searches every jar for it, several times a mail, which is half of the cost of sending one.
        System.setProperty(StreamProvider.class.getName(), MailStreamProvider.class.getName());
    }

    private final Composer composer;
    private final JavaMailSender smtp;
    private final MailSettings settings;
    private final ShopProfile shop;
    private final String domain;
    private final Rush rush;

    Postman(Composer composer, JavaMailSenderImpl smtp, MailSettings settings, ShopProfile shop, Rush rush) {
        SmtpSecurity.applyTo(smtp);
        this.composer = composer;
        this.smtp = smtp;
        this.settings = settings;
        this.shop = shop;
        String from = settings.sender(shop.name()).getAddress();
        this.domain = from.substring(from.lastIndexOf('@'));
        this.rush = rush;
    }

    @Bean
    CallQueue<Mail> urgentMail() {
        return queue(MailTriggers.URGENT_QUEUE, this::deliver);
    }

    @Bean
    CallQueue<Mail> orderMail() {
        return queue(MailTriggers.ORDER_QUEUE, this::deliverAfterAnyRush);
    }

    @Bean
    CallQueue<Mail> crowdMail() {
        return queue(MailTriggers.CROWD_QUEUE, this::deliverAfterAnyRush);
    }

    private CallResult deliverAfterAnyRush(CallQueue.Call<Mail> call) {
        rush.waitOut();
        return deliver(call);
    }

    private CallQueue<Mail> queue(String name, Function<CallQueue.Call<Mail>, CallResult> handler) {
        return new CallQueue<>(name, Mail.class, settings.connections(), settings.perSecond(), handler);
    }

    private CallResult deliver(CallQueue.Call<Mail> call) {
        return composer.compose(call.data()).map(letter -> send(letter, call)).orElse(CallResult.DONE);
    }

    private CallResult send(Letter letter, CallQueue.Call<Mail> call) {
        try {
            MimeMessage message = smtp.createMimeMessage();
            MimeMessageHelper parts =
                    new MimeMessageHelper(message, MimeMessageHelper.MULTIPART_MODE_MIXED, UTF_8.name());
            parts.setFrom(settings.sender(shop.name()));
            parts.setTo(recipientOf(letter));
            parts.setSubject(letter.subject());
            parts.setText(letter.text(), letter.html());
            message.setHeader("Auto-Submitted", "auto-generated");
            message.setHeader("Message-ID", messageIdOf(letter, call.id()));
            smtp.send(message);
            return CallResult.DONE;
        } catch (MailException e) {
            return SmtpFailures.resultOf(e, letter.address());
        } catch (MessagingException | UnsupportedEncodingException | IllegalArgumentException _) {
            return new CallResult.Refused("The address is not one that SMTP can carry");
        }
    }

    /** Mailboxes drop a repeat with the same id. One with a new link is no repeat, but any link to a guest's order will do. */
    private String messageIdOf(Letter letter, long callId) {

        return "<" + callId + "."
                + Sha256.hexOf(letter.text().replaceAll("#token=\\w+", "")).substring(0, 8) + domain + ">";
    }

    /** The library would cut a character outside ASCII to one byte, which can be a line break. */
    private static InternetAddress recipientOf(Letter letter) throws AddressException, UnsupportedEncodingException {
        int domain = letter.address().lastIndexOf('@') + 1;
        String address = letter.address().substring(0, domain)
                + IDN.toASCII(letter.address().substring(domain));
        if (!address.matches("\\p{Print}+")) {
            throw new AddressException("Not ASCII");
        }
        InternetAddress recipient = new InternetAddress(address, letter.name(), UTF_8.name());
        recipient.validate();
        return recipient;
    }
}
