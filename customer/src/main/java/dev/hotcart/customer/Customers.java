package dev.hotcart.customer;

import static java.util.Objects.requireNonNull;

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
import org.springframework.stereotype.Service;

/** Accounts and sessions as other modules see them. */
@Service
public class Customers {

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

    public boolean isErased(long customerId) {
        return !erasedAmong(List.of(customerId)).isEmpty();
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
