package dev.hotcart.customer.account;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hotcart.common.Bulkhead;
import dev.hotcart.common.Problem;
import java.time.Duration;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.security.crypto.factory.PasswordEncoderFactories;
import org.springframework.security.crypto.password.PasswordEncoder;
import org.springframework.stereotype.Component;

/** Hashes passwords, on at most half of the cores so that a rush of logins cannot stop the shop. */
@Component
class Passwords {

    /** All that bcrypt reads. */
    private static final int MAX_BYTES = 72;

    private final PasswordEncoder encoder = PasswordEncoderFactories.createDelegatingPasswordEncoder();
    private final Bulkhead cores =
            new Bulkhead(Math.max(2, Runtime.getRuntime().availableProcessors() / 2), Duration.ofSeconds(4));
    private final String decoy = hash(UUID.randomUUID().toString());

    String hash(String password) {
        if (isTooLong(password)) {
            throw Problem.invalid("password", "must be at most " + MAX_BYTES + " bytes in UTF-8");
        }
        return cores.call(() -> requireNonNull(encoder.encode(password)));
    }

    /** Takes as long without a hash, so the time does not tell which addresses have accounts. */
    boolean matches(String password, @Nullable String hash) {
        return !isTooLong(password) && cores.call(() -> encoder.matches(password, requireNonNullElse(hash, decoy)));
    }

    private static boolean isTooLong(String password) {
        return password.getBytes(UTF_8).length > MAX_BYTES;
    }
}
