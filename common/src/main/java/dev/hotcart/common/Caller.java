package dev.hotcart.common;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Optional;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;

/** Who is logged in. A route that takes one as a parameter answers 401 to everyone else. */
public record Caller(long id, boolean admin) {

    public static Optional<Caller> of(HttpServletRequest request) {
        return Optional.ofNullable((Caller) request.getAttribute(Caller.class.getName()));
    }

    public void attachTo(HttpServletRequest request) {
        request.setAttribute(Caller.class.getName(), this);
    }

    public static Problem missing() {
        return new Problem(
                        HttpStatus.UNAUTHORIZED,
                        "unauthenticated",
                        "Log in, and send the token as Authorization: Bearer TOKEN.")
                .withHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
    }
}
