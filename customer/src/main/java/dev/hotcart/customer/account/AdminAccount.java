package dev.hotcart.customer.account;

import dev.hotcart.common.Problem;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.customer.session.Sessions;
import java.util.Optional;
import java.util.OptionalLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.env.Environment;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The settings alone say who is the admin, so the demo's admin has no power in a shop started without them. */
@Component
public class AdminAccount {

    private static final Logger log = LoggerFactory.getLogger(AdminAccount.class);

    private final OptionalLong id;

    AdminAccount(
            AdminSettings settings,
            Accounts accounts,
            Passwords passwords,
            Sessions sessions,
            Transactions transactions,
            JdbcClient jdbc,
            Environment environment) {
        if (settings.email().isBlank()) {
            log.warn("There is no admin: set HOTCART_ADMIN_EMAIL and HOTCART_ADMIN_PASSWORD");
            this.id = OptionalLong.empty();
            return;
        }
        boolean inDemo = environment.matchesProfiles("demo");
        // Hashing is slow, so it stays outside the transaction.
        boolean hasThatPassword =
                accounts.verify(settings.email(), settings.password()).isPresent();
        String hash = passwords.hash(settings.password());
        this.id = OptionalLong.of(transactions.call(() -> {
            Optional<Customer> existing = accounts.withEmail(settings.email());
            long adminId = existing.orElseGet(() -> accounts.create(settings.email(), "Admin", hash))
                    .id();
            // The settings vouch for the address.
            accounts.change(adminId, locked -> {
                locked.verifyEmail();
                return locked;
            });
            boolean isNewAdmin = appoint(adminId, inDemo, jdbc);
            if (existing.isPresent() && !hasThatPassword && (isNewAdmin || settings.resetPassword())) {
                accounts.change(adminId, locked -> {
                    locked.changePassword(hash);
                    return locked;
                });
                // Whoever had the address or the old password must not stay logged in.
                sessions.endAllOf(adminId);
                log.info("The admin's password is now HOTCART_ADMIN_PASSWORD");
            }
            return adminId;
        }));
    }

    /** Returns whether they were not the admin before. The demo's password is public, so its admin counts as another. */
    private static boolean appoint(long customerId, boolean inDemo, JdbcClient jdbc) {
        boolean was = jdbc.sql("SELECT EXISTS (SELECT 1 FROM customer_admin WHERE customer_id = ? AND in_demo = ?)")
                .params(customerId, inDemo)
                .query(Boolean.class)
                .single();
        if (!was) {
            jdbc.sql("REPLACE INTO customer_admin VALUES (1, ?, ?)")
                    .params(customerId, inDemo)
                    .update();
        }
        return !was;
    }

    public OptionalLong id() {
        return id;
    }

    public boolean is(long customerId) {
        return id.equals(OptionalLong.of(customerId));
    }

    public Account show(Customer customer) {
        return customer.toAccount(is(customer.id()));
    }

    /** It cannot be blocked, erased or given another role. */
    public void refuseToChange(long customerId) {
        if (is(customerId)) {
            throw Problem.conflict("configured-admin", "HOTCART_ADMIN_EMAIL makes this account the admin.");
        }
    }
}
