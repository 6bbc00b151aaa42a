package dev.hotcart.customer.security;

import org.springframework.security.core.Authentication;
import org.springframework.security.core.authority.AuthorityUtils;
import org.springframework.security.core.context.SecurityContextHolder;

/** What staff and API keys may do. Routes name these in {@code @RolesAllowed}, and {@code ADMIN} may call them all. */
public enum Role {
    ADMIN,
    CATALOG,
    WAREHOUSE,
    SUPPORT;

    /** Whether whoever makes the current request has this very role. */
    public boolean isHeld() {
        Authentication login = SecurityContextHolder.getContext().getAuthentication();
        return login != null
                && AuthorityUtils.authorityListToSet(login.getAuthorities()).contains(authority());
    }

    String authority() {
        return "ROLE_" + name();
    }
}
