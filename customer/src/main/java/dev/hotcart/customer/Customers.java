package dev.hotcart.customer;

import static java.util.Objects.requireNonNull;

import dev.hotcart.common.Problem;
import dev.hotcart.customer.account.AdminAccount;
import dev.hotcart.customer.account.Profiles;
import dev.hotcart.customer.link.Links;
import dev.hotcart.customer.security.Tokens;
import dev.hotcart.customer.session.Sessions;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Service;

/** Accounts and sessions as other modules see them. */
@Service
public class Customers {

    /** The person of all guests, whom no limit could tell apart. */
    public static final long GUEST = 0;

    private final Sessions sessions;
    private final AdminAccount admin;

    private final Profiles profiles;
    private final Links links;

    Customers(Sessions sessions, AdminAccount admin, Profiles profiles, Links links) {

        this.sessions = sessions;
        this.admin = admin;
        this.profiles = profiles;
        this.links = links;
    }

    public static Problem accountRequired(String why) {
        return new Problem(
                HttpStatus.FORBIDDEN, "account-required", why + " Log in, or sign up and open the link in the mail.");
    }

    /** This customer and, for an account, the guests whose orders it has inherited. */
    public List<Long> withGuests(long customerId) {
        return Stream.concat(Stream.of(customerId), profiles.guestsOf(customerId).stream())
                .toList();
    }

    /** Whether what {@code buyerId} has bought is this customer's. It asks MySQL only if the two differ. */
    public boolean actsFor(long customerId, long buyerId) {
        return customerId == buyerId || profiles.guestsOf(customerId).contains(buyerId);
    }

    /** The account and the guests with this address. */
    public List<Long> allAt(String email) {
        return Stream.concat(idOf(email).stream(), profiles.guestsAt(email).stream())
                .toList();
    }

    /** For the link in a guest's mail, which must work on another device. */
    public String newTokenForGuest(long guestId) {
        return sessions.startForLink(guestId).token();
    }

    /** Tells at any later time whether this request's session is still open. */
    public BooleanSupplier loginCheck(HttpServletRequest request) {
        Optional<String> token = Tokens.of(request);
        return () -> token.flatMap(sessions::find).isPresent();
    }

    /** From MySQL, in the caller's transaction if there is one. */
    public List<CustomerProfile> profilesOf(Collection<Long> customerIds) {
        return profiles.of(customerIds);
    }

    /** For each of these accounts, an id that it shares with the others of its {@link Mailbox}, even once it is erased. */
    public LongUnaryOperator peopleOf(Collection<Long> customerIds) {
        Map<Long, Long> people = profiles.peopleOf(customerIds);
        return customerId -> requireNonNull(people.get(customerId));
    }

    public Set<Long> erasedAmong(Collection<Long> customerIds) {
        return profiles.erasedAmong(customerIds);
    }

    public Optional<Long> idOf(String email) {
        return profiles.idOf(email);
    }

    /** Empty if the link should no longer be sent, as to someone who has been blocked since. */
    public Optional<LinkRequested.Link> issueLink(long customerId, LinkRequested.Purpose purpose) {
        return links.issue(customerId, purpose);
    }

    public OptionalLong adminId() {
        return admin.id();
    }
}
