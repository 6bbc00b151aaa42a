package dev.hotcart.infra;

/** A failure whose message is written for the person at the terminal. */
public final class InfraException extends RuntimeException {

    public InfraException(String message) {
        super(message);
    }

    public InfraException(String message, Throwable cause) {
        super(message, cause);
    }
}
