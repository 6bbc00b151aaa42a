package dev.hotcart.customer.security;

import static java.util.Comparator.comparing;

import dev.hotcart.common.Caller;
import dev.hotcart.common.IdempotencyKey;
import jakarta.annotation.security.PermitAll;
import jakarta.annotation.security.RolesAllowed;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.http.HttpMethod;
import org.springframework.http.server.PathContainer;
import org.springframework.security.authorization.AuthorityAuthorizationManager;
import org.springframework.security.authorization.AuthorizationManager;
import org.springframework.security.authorization.SingleResultAuthorizationManager;
import org.springframework.security.web.access.intercept.RequestAuthorizationContext;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.mvc.method.RequestMappingInfo;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;
import org.springframework.web.util.ServletRequestPathUtils;
import org.springframework.web.util.pattern.PathPattern;
import org.springframework.web.util.pattern.PathPatternParser;

/**
 * Who may call one route, as its method declares it. The first that applies counts:
 *
 * <ol>
 *   <li>{@code @PermitAll}: anyone.
 *   <li>{@code @RolesAllowed}: those roles, and {@code ADMIN}.
 *   <li>A path below {@code /admin}: {@code ADMIN}.
 *   <li>A {@link Caller} or {@link IdempotencyKey} parameter: any person who is logged in.
 *   <li>Nobody.
 * </ol>
 */
record RouteRule(HttpMethod method, PathPattern path, AuthorizationManager<RequestAuthorizationContext> access) {

    /** Rules are tried in turn, so buyers' routes come before the admin's. */
    static List<RouteRule> of(RequestMappingHandlerMapping routes) {
        return routes.getHandlerMethods().entrySet().stream()
                .flatMap(route -> of(route.getKey(), route.getValue()))
                .sorted(comparing((RouteRule rule) -> isAdmin(rule.path))
                        .thenComparing(RouteRule::path, PathPattern.SPECIFICITY_COMPARATOR))
                .toList();
    }

    /** A request matcher for each rule would ask the request for its method and path again. */
    static AuthorizationManager<RequestAuthorizationContext> accessOf(
            List<RouteRule> rules, HttpServletRequest request) {
        HttpMethod method = HttpMethod.valueOf(request.getMethod());
        PathContainer path =
                ServletRequestPathUtils.getParsedRequestPath(request).pathWithinApplication();
        for (RouteRule rule : rules) {
            if (rule.method.equals(method) && rule.path.matches(path)) {
                return rule.access;
            }
        }
        return SingleResultAuthorizationManager.denyAll();
    }

    private static Stream<RouteRule> of(RequestMappingInfo mapping, HandlerMethod handler) {
        return mapping.getPatternValues().stream()
                .map(PathPatternParser.defaultInstance::parse)
                .flatMap(path -> Stream.concat(
                        methodsOf(mapping).map(method -> new RouteRule(method, path, accessTo(path, handler))),
                        // Spring answers that itself, with the route's methods.
                        methodsOf(mapping)
                                .limit(1)
                                .map(_ -> new RouteRule(
                                        HttpMethod.OPTIONS, path, SingleResultAuthorizationManager.permitAll()))));
    }

    private static Stream<HttpMethod> methodsOf(RequestMappingInfo mapping) {
        return mapping.getMethodsCondition().getMethods().stream()
                .map(RequestMethod::asHttpMethod)
                .flatMap(method ->
                        method.equals(HttpMethod.GET) ? Stream.of(method, HttpMethod.HEAD) : Stream.of(method));
    }

    private static AuthorizationManager<RequestAuthorizationContext> accessTo(PathPattern path, HandlerMethod handler) {
        if (handler.hasMethodAnnotation(PermitAll.class)) {
            return SingleResultAuthorizationManager.permitAll();
        }
        RolesAllowed roles = handler.getMethodAnnotation(RolesAllowed.class);
        if (roles != null || isAdmin(path)) {
            Stream<Role> named =
                    roles == null ? Stream.empty() : Stream.of(roles.value()).map(Role::valueOf);
            return AuthorityAuthorizationManager.hasAnyAuthority(Stream.concat(Stream.of(Role.ADMIN), named)
                    .distinct()
                    .map(Role::authority)
                    .toArray(String[]::new));
        }
        List<Class<?>> parameters = List.of(handler.getMethod().getParameterTypes());
        return parameters.contains(Caller.class) || parameters.contains(IdempotencyKey.class)
                ? AuthorityAuthorizationManager.hasAuthority(TokenIntrospection.PERSON)
                : SingleResultAuthorizationManager.denyAll();
    }

    private static boolean isAdmin(PathPattern path) {
        return path.getPatternString().startsWith("/api/v1/admin/");
    }
}
