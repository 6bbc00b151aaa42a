package dev.hotcart.customer;

import dev.hotcart.customer.account.AdminAccount;
import dev.hotcart.customer.account.Profiles;
import dev.hotcart.customer.security.BearerTokenFilter;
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

    Customers(Sessions sessions, AdminAccount admin, Profiles profiles) {
        this.profiles = profiles;
        this.sessions = sessions;
        this.admin = admin;
    }

    /** Tells at any later time whether this request's session is still open. */
    public BooleanSupplier loginCheck(HttpServletRequest request) {
        Optional<String> token = BearerTokenFilter.tokenOf(request);
        return () -> token.flatMap(sessions::customerOf).isPresent();
    }

    /** From MySQL, in the caller's transaction if there is one. */
    public List<CustomerProfile> profilesOf(Collection<Long> customerIds) {
        return profiles.of(customerIds);
    }

    public OptionalLong adminId() {
        return admin.id();
    }
}
