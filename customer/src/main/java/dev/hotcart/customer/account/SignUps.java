package dev.hotcart.customer.account;

import dev.hotcart.common.mysql.Purge;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.customer.LinkRequested;
import dev.hotcart.customer.security.RateLimits;
import dev.hotcart.customer.session.Login;
import dev.hotcart.customer.session.Sessions;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.core.env.Environment;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

/** Makes guests, and sign-ups that a mailed link turns into accounts. Nothing here depends on whether an address is known. */
@Service
class SignUps {
    /** Its link has expired by then. */
    private static final Duration PENDING_LIFETIME = Duration.ofDays(7);

    private static final int ROWS_PER_PURGE = 1_000;

    private final Accounts accounts;
    private final Sessions sessions;
    private final RateLimits limits;
    private final Transactions transactions;
    private final JdbcTemplate jdbc;
    private final Clock clock;
    private final boolean isInstant;

    SignUps(
            Accounts accounts,
            Sessions sessions,
            RateLimits limits,
            Transactions transactions,
            JdbcTemplate jdbc,
            Clock clock,
            Environment settings) {
        this.accounts = accounts;
        this.sessions = sessions;
        this.limits = limits;
        this.transactions = transactions;
        this.jdbc = jdbc;
        this.clock = clock;
        this.isInstant = settings.matchesProfiles("demo")
                && settings.getProperty("hotcart.demo.instant-accounts", Boolean.class, true);
    }

    Account signUp(String email, String name, String password, @Nullable String language) {
        if (!isInstant) {
            limits.countLinkMail(email);
        }
        String hash = accounts.hash(password);
        return transactions.call(() -> {
            Customer pending = accounts.createGuest(email, name, hash, language);
            Account shown = pending.toAccount(false);
            if (isInstant && accounts.withEmail(email).isEmpty()) {
                accounts.open(pending, null);
            } else {
                accounts.requestLink(pending.id(), LinkRequested.Purpose.VERIFICATION);
            }
            return new Account(
                    shown.id(), email, name, false, shown.createdAt(), isInstant, null, false, false, false, language);
        });
    }

    Login admitGuest(String email, @Nullable String language) {
        List<Login> logins = transactions.call(() -> sessions.start(
                List.of(accounts.createGuest(email, "", null, language).id())));
        sessions.preload(logins);
        return logins.getFirst();
    }

    @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.HOURS)
    void deleteThoseNeverConfirmed() {
        Purge.inSlices(
                ROWS_PER_PURGE,
                rows -> jdbc.update(
                        "DELETE FROM customer WHERE guest_email IS NOT NULL AND password_hash IS NOT NULL AND created_at < ? LIMIT ?",
                        clock.instant().minus(PENDING_LIFETIME),
                        rows));
    }
}
