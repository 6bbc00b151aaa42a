package dev.hotcart.customer;

import dev.hotcart.customer.account.AdminAccount;
import dev.hotcart.customer.account.Profiles;
import dev.hotcart.customer.link.Links;
import dev.hotcart.customer.security.Tokens;
import dev.hotcart.customer.session.Sessions;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;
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

    public boolean isErased(long customerId) {
        return profiles.isErased(customerId);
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
