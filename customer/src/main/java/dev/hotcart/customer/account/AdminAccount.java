package dev.hotcart.customer.account;

import dev.hotcart.common.Problem;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.customer.session.Sessions;
import java.util.OptionalLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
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
            Transactions transactions) {
        if (settings.email().isBlank()) {
            log.warn("There is no admin: set HOTCART_ADMIN_EMAIL and HOTCART_ADMIN_PASSWORD");
            this.id = OptionalLong.empty();
            return;
        }
        // Hashing is slow, so it stays outside the transaction.
        boolean upToDate =
                accounts.verify(settings.email(), settings.password()).isPresent();
        String hash = passwords.hash(settings.password());
        this.id = OptionalLong.of(transactions.call(() -> {
            Customer admin = accounts.withEmail(settings.email())
                    .orElseGet(() -> accounts.create(settings.email(), "Admin", hash));
            if (!upToDate) {
                accounts.change(admin.id(), locked -> {
                    locked.changePassword(hash);
                    return locked;
                });
                // Whoever had the address or the old password must not stay logged in.
                sessions.endAllOf(admin.id());
            }
            return admin.id();
        }));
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

    /** Its next start would undo any other change. */
    public void refuseToChange(long customerId) {
        if (is(customerId)) {
            throw Problem.conflict(
                    "configured-admin", "Only HOTCART_ADMIN_EMAIL and HOTCART_ADMIN_PASSWORD change this account.");
        }
    }
}
