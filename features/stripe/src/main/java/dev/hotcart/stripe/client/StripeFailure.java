package dev.hotcart.stripe.client;

import static java.util.Objects.requireNonNullElse;

import com.stripe.exception.IdempotencyException;
import com.stripe.exception.StripeException;

/** A call that Stripe did not answer with success. Its message holds no secret, so it does not keep the library's exception. */
public final class StripeFailure extends RuntimeException {
    public enum Kind {
        /** Nothing was done: too many calls, or another with the same key is running. */
        BUSY,
        /** It may have been done. The same key will tell. */
        NO_ANSWER,
        /** It may have been done, and the same key would only fail again. */
        KEY_SPENT,
        /** The secret key is wrong, or lacks a permission. */
        NOT_ALLOWED,
        /** The amount is too small or too large. */
        WRONG_AMOUNT,
        /** Stripe will not do this. */
        REFUSED
    }

    private final Kind kind;

    StripeFailure(Kind kind, String message) {
        super(message, null, false, false);
        this.kind = kind;
    }

    static Kind kindOf(StripeException failure) {
        int status = requireNonNullElse(failure.getStatusCode(), 0);
        if (status == 429 || status == 409) {
            return Kind.BUSY;
        }
        if (status == 500 || failure instanceof IdempotencyException) {
            return Kind.KEY_SPENT;
        }
        if (status == 401 || status == 403) {
            return Kind.NOT_ALLOWED;
        }
        if ("amount_too_small".equals(failure.getCode()) || "amount_too_large".equals(failure.getCode())) {
            return Kind.WRONG_AMOUNT;
        }
        return status >= 400 && status < 500 ? Kind.REFUSED : Kind.NO_ANSWER;
    }

    public Kind kind() {
        return kind;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
