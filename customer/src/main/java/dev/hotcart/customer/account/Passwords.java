package dev.hotcart.customer.account;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hotcart.common.Problem;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.security.crypto.factory.PasswordEncoderFactories;
import org.springframework.security.crypto.password.PasswordEncoder;
import org.springframework.stereotype.Component;

/** Hashes passwords, which keeps a core busy for about a tenth of a second each time. */
@Component
class Passwords {

    /** All that bcrypt reads. */
    private static final int MAX_BYTES = 72;

    private final PasswordEncoder encoder = PasswordEncoderFactories.createDelegatingPasswordEncoder();

    private final String decoy = hash(UUID.randomUUID().toString());

    String hash(String password) {
        if (isTooLong(password)) {
            throw Problem.invalid("password", "must be at most " + MAX_BYTES + " bytes in UTF-8");
        }
        return requireNonNull(encoder.encode(password));
    }

    /** Takes as long without a hash, so the time does not tell which addresses have accounts. */
    boolean matches(String password, @Nullable String hash) {
        return !isTooLong(password) && encoder.matches(password, requireNonNullElse(hash, decoy));
    }

    private static boolean isTooLong(String password) {
        return password.getBytes(UTF_8).length > MAX_BYTES;
    }
}
