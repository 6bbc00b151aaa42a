package dev.hotcart.common.web;

import static java.util.stream.Collectors.toSet;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.mvc.method.RequestMappingInfo;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/**
 * Spring finds a constant path in a map, but tries {@code /products/42} against every route. This puts paths that end in
 * an id into that map too. Spring still checks what it finds there, and tries all routes if nothing fits.
 */
final class RoutesByShape extends RequestMappingHandlerMapping {
    private static final String ID = "{id}";

    /** Before the actuator's mappings, which would try each of their routes on every request. */
    @Override
    public int getOrder() {
        return HIGHEST_PRECEDENCE;
    }

    @Override
    protected Set<String> getDirectPaths(RequestMappingInfo route) {
        return route.getPatternValues().stream()
                .filter(path -> route.getDirectPaths().contains(path) || path.endsWith(ID))
                .collect(toSet());
    }

    @Override
    protected @Nullable HandlerMethod lookupHandlerMethod(String path, HttpServletRequest request) throws Exception {
        int last = path.lastIndexOf('/') + 1;
        boolean endsInId = last < path.length() && Character.isDigit(path.charAt(last));
        return super.lookupHandlerMethod(endsInId ? path.substring(0, last) + ID : path, request);
    }
}
