package dev.hotcart.drop.limit;

import dev.hotcart.catalog.DropTerms;
import dev.hotcart.common.Problem;
import dev.hotcart.customer.CustomerProfile;
import dev.hotcart.customer.Customers;
import java.time.Instant;
import java.util.Optional;
import org.springframework.http.HttpStatus;

/** Who may take part in a drop. */
public final class Eligibility {
    private Eligibility() {}

    public static Optional<Problem> withoutAccount(CustomerProfile customer) {
        return customer.emailVerified() || customer.barred()
                ? Optional.empty()
                : Optional.of(
                        Customers.accountRequired("A drop is only for those who have proven their email address."));
    }

    /** @param isInvited true for everyone in a drop that needs no invitation */
    public static Optional<Problem> refusal(DropTerms drop, CustomerProfile customer, boolean isInvited) {
        Instant latest = drop.accountsCreatedBefore();
        if (customer.barred()) {
            return notEligible("This account has been blocked or erased.");
        }
        if (latest != null && !customer.createdAt().isBefore(latest)) {
            return notEligible("This drop is for accounts created before " + latest + ".");
        }

        return isInvited
                ? Optional.empty()
                : notEligible("This drop is by invitation, and your email address is not on its list.");
    }

    private static Optional<Problem> notEligible(String why) {
        return Optional.of(new Problem(HttpStatus.FORBIDDEN, "not-eligible", why));
    }
}
