package dev.hotcart.notification.compose;

/** A mail that is ready to be sent. */
public record Letter(String address, String name, String subject, String text, String html) {
    @Override
    public String toString() {
        return "A letter";
    }
}
