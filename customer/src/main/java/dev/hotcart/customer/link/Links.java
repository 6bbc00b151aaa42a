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

    void verifyEmail(String token) {
        accounts.change(customerOf(token, false), customer -> {
            customerOf(token, false);
            table.deleteVerificationLinksOf(customer.id());
            customer.verifyEmail();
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
                    case VERIFICATION -> !customer.isEmailVerified();
                    case RESET -> true;
                    case INVITATION -> customer.isInvited();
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
