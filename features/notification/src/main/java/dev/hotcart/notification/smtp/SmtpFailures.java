package dev.hotcart.notification.smtp;

import dev.hotcart.outbox.CallResult;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.angus.mail.smtp.SMTPAddressFailedException;
import org.eclipse.angus.mail.smtp.SMTPSendFailedException;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.mail.MailException;
import org.springframework.mail.MailSendException;

/** Tells a fault of one mail from a fault of the server, by the reply's code (RFC 5321). */
final class SmtpFailures {
    private record Reply(int code, boolean isToARecipient) {}

    /** Closing, no TLS, no login, a wrong login: the next mail would get the same. */
    private static final Set<Integer> ABOUT_THE_SERVER = Set.of(421, 454, 530, 535);

    /** These are about one mailbox or one mail, whatever else they say. */
    private static final Pattern ABOUT_THE_MAIL = Pattern.compile(
            "(?i)5\\.1\\.1\\b|[45]\\.2\\.\\d|5\\.6\\.\\d|mailbox|user (unknown|over)|spam|content|virus");

    private static final Pattern TOO_FAST =
            Pattern.compile("(?is).*\\b4\\d\\d\\b.*(too many|too fast|\\brate\\b|throttl|slow down|concurrent).*");

    /** A server may save its objection to the sender until it is given a recipient.  */
    private static final Pattern ABOUT_THE_SENDER =
            Pattern.compile("(?is).*(sender|sending|quota|relay|5\\.1\\.[78]|5\\.4\\.5).*");

    private SmtpFailures() {}

    static CallResult resultOf(MailException failure, String address) {
        Throwable first = failure instanceof MailSendException send && send.getMessageExceptions().length > 0
                ? send.getMessageExceptions()[0]
                : failure;
        // A reply often quotes the address, which must not outlive an erasure.
        String reason = String.valueOf(
                        NestedExceptionUtils.getMostSpecificCause(first).getMessage())
                .replaceAll("(?i)" + Pattern.quote(address) + "|\\S+@\\S+", "<address>")
                .strip();
        Reply reply = replyIn(first);
        boolean isAboutTheMail = ABOUT_THE_MAIL.matcher(reason).find();
        if (reply.code() < 500 && !isAboutTheMail && TOO_FAST.matcher(reason).matches()) {
            return new CallResult.TooFast(reason);
        }
        boolean isAboutTheSender = reply.code() == 550
                && !isAboutTheMail
                && (!reply.isToARecipient() || ABOUT_THE_SENDER.matcher(reason).matches());
        if (reply.code() < 400 || ABOUT_THE_SERVER.contains(reply.code()) || isAboutTheSender) {
            return new CallResult.ServerDown(reason);
        }
        boolean isPolicy = reply.code() == 554 || reason.contains("5.7.");
        return reply.code() >= 500 && reply.isToARecipient() && !isPolicy
                ? new CallResult.Refused(reason)
                : new CallResult.Failed(reason);
    }

    private static Reply replyIn(@Nullable Throwable failure) {
        return switch (failure) {
            case null -> new Reply(0, false);
            case SMTPAddressFailedException recipient -> new Reply(recipient.getReturnCode(), true);
            // A sender that is refused is a wrong setting, and no mail should be parked for that.
            case SMTPSendFailedException send ->
                new Reply(send.getCommand().startsWith("MAIL") ? 0 : send.getReturnCode(), false);
            default -> replyIn(failure.getCause());
        };
    }
}
