package dev.hotcart.customer.security;

import static java.util.Objects.requireNonNull;

import dev.hotcart.common.Caller;
import dev.hotcart.customer.account.AdminAccount;
import dev.hotcart.customer.session.Session;
import dev.hotcart.customer.session.Sessions;
import dev.hotcart.customer.staff.ApiKeys;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.security.authentication.AnonymousAuthenticationToken;
import org.springframework.security.authentication.AuthenticationManager;
import org.springframework.security.authentication.AuthenticationManagerResolver;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.authority.AuthorityUtils;
import org.springframework.security.oauth2.core.DefaultOAuth2AuthenticatedPrincipal;
import org.springframework.security.oauth2.core.OAuth2AuthenticatedPrincipal;
import org.springframework.security.oauth2.server.resource.InvalidBearerTokenException;
import org.springframework.security.oauth2.server.resource.authentication.OpaqueTokenAuthenticationProvider;
import org.springframework.security.oauth2.server.resource.introspection.BadOpaqueTokenException;
import org.springframework.stereotype.Component;

/** Finds the person or the API key behind a bearer token, with their authorities. */
@Component
class TokenIntrospection implements AuthenticationManagerResolver<HttpServletRequest> {
    /** Staff have it too. An API key has not, so it has no cart and places no orders. */
    static final String PERSON = "PERSON";

    private static final Authentication NOBODY =
            new AnonymousAuthenticationToken("nobody", "nobody", AuthorityUtils.createAuthorityList("ROLE_ANONYMOUS"));

    private final Sessions sessions;
    private final ApiKeys keys;
    private final AdminAccount admin;
    private final RateLimits limits;

    TokenIntrospection(Sessions sessions, ApiKeys keys, AdminAccount admin, RateLimits limits) {

        this.sessions = sessions;
        this.keys = keys;
        this.admin = admin;
        this.limits = limits;
    }

    @Override
    public AuthenticationManager resolve(HttpServletRequest request) {
        var provider = new OpaqueTokenAuthenticationProvider(token -> introspect(token, request));
        return bearer -> {
            try {
                return requireNonNull(provider.authenticate(bearer));
            } catch (InvalidBearerTokenException _) {
                // A bad token is as good as none, so public routes still answer.
                return NOBODY;
            }
        };
    }

    private OAuth2AuthenticatedPrincipal introspect(String token, HttpServletRequest request) {

        return limits.countUnknownToken(
                        request,
                        beforeQuery -> keys.find(token, beforeQuery)
                                .map(key -> admit(request, key.id(), key.role(), Stream.empty()))
                                .or(() -> sessions.find(token, beforeQuery).map(session -> admit(request, session))))
                .orElseThrow(() -> new BadOpaqueTokenException("The token is unknown, or has ended"));
    }

    private OAuth2AuthenticatedPrincipal admit(HttpServletRequest request, Session session) {
        Role role = admin.is(session.customerId()) ? Role.ADMIN : session.role();
        return admit(request, session.customerId(), role, Stream.of(PERSON));
    }

    private static OAuth2AuthenticatedPrincipal admit(
            HttpServletRequest request, long id, @Nullable Role role, Stream<String> more) {
        new Caller(id, role == Role.ADMIN).attachTo(request);
        List<String> authorities = Stream.concat(more, Stream.ofNullable(role).map(Role::authority))
                .toList();
        return new DefaultOAuth2AuthenticatedPrincipal(
                Map.of("sub", Long.toString(id)), AuthorityUtils.createAuthorityList(authorities));
    }
}
