package dev.hotcart.customer.security;

import dev.hotcart.common.Caller;
import dev.hotcart.common.Problem;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.PathContainer;

/** Says why a request was denied. One for a route that does not exist is denied too, and should hear just that. */
record Refusals(List<RouteRule> rules, RateLimits limits) {

    Problem of(HttpServletRequest request) {
        limits.countRequest(request);
        PathContainer path = PathContainer.parsePath(request.getRequestURI());
        List<String> methods = rules.stream()
                .filter(rule -> rule.path().matches(path))
                .map(rule -> rule.method().name())
                .distinct()
                .toList();
        if (methods.contains(request.getMethod()) || path.value().startsWith("/actuator")) {
            return Caller.of(request).isEmpty()
                    ? Caller.missing()
                    : new Problem(
                            HttpStatus.FORBIDDEN,
                            "forbidden",
                            "This route needs a role that this token does not have.");
        }
        if (methods.isEmpty()) {
            return Problem.notFound("route");
        }
        String allowed = String.join(", ", methods);
        return new Problem(HttpStatus.METHOD_NOT_ALLOWED, "method-not-allowed", "This route takes " + allowed + ".")
                .withHeader(HttpHeaders.ALLOW, allowed);
    }
}
