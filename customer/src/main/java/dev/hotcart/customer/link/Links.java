package dev.hotcart.customer.link;

import dev.hotcart.common.Problem;
import dev.hotcart.customer.LinkRequested;
import dev.hotcart.customer.account.Accounts;
import dev.hotcart.customer.account.Customer;
import dev.hotcart.customer.security.Tokens;
import dev.hotcart.customer.session.Sessions;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Issues the links in mails, and does what they are for. Using one ends all the others of its kind. */
@Service
public class Links {
    private final LinkTable table;
    private final Accounts accounts;

    private final Sessions sessions;
    private final Clock clock;

    Links(LinkTable table, Accounts accounts, Sessions sessions, Clock clock) {
        this.table = table;
        this.accounts = accounts;

        this.sessions = sessions;
        this.clock = clock;
    }

    public Optional<LinkRequested.Link> issue(long customerId, LinkRequested.Purpose purpose) {
        return accounts.change(customerId, customer -> {
            if (!isWanted(customer, purpose)) {
                return Optional.empty();
            }
            var link = new LinkRequested.Link(Tokens.random(), clock.instant().plus(lifetimeOf(purpose)));
            table.insert(link, customerId, purpose != LinkRequested.Purpose.VERIFICATION);
            return Optional.of(link);
        });
    }

    /** Anyone can sign up with another's address, so whoever holds the link may choose the password anew. */
    void verifyEmail(String token, @Nullable String password) {
        long customerId = customerOf(token, false);
        String hash = password == null ? null : accounts.hash(password);
        accounts.change(customerId, customer -> {
            customerOf(token, false);
            table.deleteVerificationLinksOf(customerId);
            if (!customer.isGuest()) {
                customer.verifyEmail();
                if (hash != null) {
                    customer.setPasswordByLink(hash);
                    sessions.endAllOf(customerId);
                }
            } else if (accounts.withEmail(customer.email()).isEmpty()) {
                accounts.open(customer, hash);
            } else {
                throw Problem.unprocessable(
                        "invalid-token", "This address has an account by now. Log in, or reset its password.");
            }
            return customer;
        });
    }

    /** The token is looked up before the slow hash, and again under the lock, so that only one of two uses succeeds. */
    void setPassword(String token, String password) {
        long customerId = customerOf(token, true);

        String hash = accounts.hash(password);
        accounts.change(customerId, customer -> {
            customerOf(token, true);
            table.deletePasswordLinksOf(customerId);
            customer.setPasswordByLink(hash);
            sessions.endAllOf(customerId);
            return customer;
        });
    }

    private boolean isWanted(Customer customer, LinkRequested.Purpose purpose) {
        return !customer.isBarred()
                && switch (purpose) {
                    // It would give the role to whoever chose the old password.
                    case VERIFICATION ->
                        !customer.isEmailVerified()
                                && !customer.isInvited()
                                && (!customer.isGuest() || customer.isPendingSignUp());
                    case RESET -> true;
                    case INVITATION -> customer.role().isPresent();
                };
    }

    private static Duration lifetimeOf(LinkRequested.Purpose purpose) {
        return switch (purpose) {
            case RESET -> Duration.ofHours(1);
            case VERIFICATION, INVITATION -> Duration.ofDays(3);
        };
    }

    private long customerOf(String token, boolean setsPassword) {
        return table.customerOf(token.strip(), setsPassword)
                .orElseThrow(() -> Problem.unprocessable(
                        "invalid-token", "This link is wrong, has been used, or has expired. Ask for a new one."));
    }
}
