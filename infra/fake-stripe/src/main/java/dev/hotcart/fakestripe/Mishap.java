package dev.hotcart.fakestripe;

/** What goes wrong with one call. */
public enum Mishap {
    NONE,
    RATE_LIMITED,
    ERROR_BEFORE_ACTING,
    ERROR_AFTER_ACTING,
    /** It acts at {@link Ledger#catchUp}. */
    ERROR_AND_ACTS_LATER,
    /** A 400, as for a parameter that the account does not allow. */
    BAD_PARAMETER,
    /** It acts, and then closes the connection. */
    ANSWER_LOST,
    /** It acts only after its caller has given up. */
    HANG
}
