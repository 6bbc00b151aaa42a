package dev.hotcart.customer.security;

import dev.hotcart.common.Caller;
import dev.hotcart.customer.account.AdminAccount;
import dev.hotcart.customer.session.Sessions;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.springframework.http.HttpHeaders;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.GrantedAuthority;
import org.springframework.security.core.authority.AuthorityUtils;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.core.context.SecurityContextImpl;
import org.springframework.util.StringUtils;
import org.springframework.web.filter.OncePerRequestFilter;

/** Finds the caller behind a bearer token. A bad token is as good as none, so public routes still answer. */
public class BearerTokenFilter extends OncePerRequestFilter {

    private static final String SCHEME = "Bearer ";
    private static final List<GrantedAuthority> ADMIN = AuthorityUtils.createAuthorityList("ROLE_ADMIN");

    private final Sessions sessions;
    private final AdminAccount admin;

    private final RateLimits limits;

    BearerTokenFilter(Sessions sessions, AdminAccount admin, RateLimits limits) {
        this.sessions = sessions;
        this.admin = admin;
        this.limits = limits;
    }

    public static Optional<String> tokenOf(HttpServletRequest request) {
        return Optional.ofNullable(request.getHeader(HttpHeaders.AUTHORIZATION))
                .filter(header -> StringUtils.startsWithIgnoreCase(header, SCHEME))
                .map(header -> header.substring(SCHEME.length()).strip());
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        tokenOf(request)
                .flatMap(token -> limits.countUnknownToken(request, check -> sessions.customerOf(token, check)))
                .map(admin::asCaller)
                .ifPresent(caller -> authenticate(caller, request));

        chain.doFilter(request, response);
    }

    private static void authenticate(Caller caller, HttpServletRequest request) {
        caller.attachTo(request);
        SecurityContextHolder.setContext(new SecurityContextImpl(
                UsernamePasswordAuthenticationToken.authenticated(caller, null, caller.admin() ? ADMIN : List.of())));
    }
}
