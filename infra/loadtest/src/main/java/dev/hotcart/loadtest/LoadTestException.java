package dev.hotcart.loadtest;

/** A failure whose message is written for the person at the terminal. */
public class LoadTestException extends RuntimeException {

    public LoadTestException(String message) {
        super(message);
    }

    public LoadTestException(String message, Throwable cause) {
        super(message, cause);
    }

    public static LoadTestException interrupted(InterruptedException cause) {
        Thread.currentThread().interrupt();
        return new LoadTestException("Interrupted.", cause);
    }
}
