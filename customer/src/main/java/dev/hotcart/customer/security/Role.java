package dev.hotcart.customer.security;

/** What staff and API keys may do. Routes name these in {@code @RolesAllowed}, and {@code ADMIN} may call them all. */
public enum Role {
    ADMIN,
    CATALOG,
    WAREHOUSE,
    SUPPORT;

    String authority() {
        return "ROLE_" + name();
    }
}
