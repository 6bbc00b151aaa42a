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
    /** Closing, no TLS, no login, a wrong login: the next mail would get the same. */
    private static final Set<Integer> ABOUT_THE_SERVER = Set.of(421, 454, 530, 535);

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
        int code = replyCodeOf(first);
        if (code < 400 || ABOUT_THE_SERVER.contains(code)) {
            return new CallResult.ServerDown(reason);
        }
        // A wrong sender or relay setting can look like this too, and will be mended.
        boolean isPolicy = code == 554 || reason.contains("5.7.");
        return (code < 500 || isPolicy) ? new CallResult.Failed(reason) : new CallResult.Refused(reason);
    }

    private static int replyCodeOf(@Nullable Throwable failure) {
        return switch (failure) {
            case null -> 0;
            case SMTPAddressFailedException recipient -> recipient.getReturnCode();
            // A sender that is refused is a wrong setting, and no mail should be parked for that.
            case SMTPSendFailedException send -> send.getCommand().startsWith("MAIL") ? 0 : send.getReturnCode();
            default -> replyCodeOf(failure.getCause());
        };
    }
}
