package dev.hotcart.common.web;

import static java.util.stream.Collectors.toSet;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.mvc.method.RequestMappingInfo;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/**
 * Spring finds a constant path in a map, but tries {@code /products/42} against every route. This puts paths with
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
                .filter(path -> route.getDirectPaths().contains(path) || path.contains(ID))
                .collect(toSet());
    }

    @Override
    protected @Nullable HandlerMethod lookupHandlerMethod(String path, HttpServletRequest request) throws Exception {
        return super.lookupHandlerMethod(shapeOf(path), request);
    }

    /** No route has a segment that starts with a digit, so the first such is the id. */
    private static String shapeOf(String path) {
        for (int slash = 0; slash >= 0 && slash < path.length() - 1; slash = path.indexOf('/', slash + 1)) {
            if (Character.isDigit(path.charAt(slash + 1))) {
                int end = path.indexOf('/', slash + 1);
                return path.substring(0, slash + 1) + ID + (end < 0 ? "" : path.substring(end));
            }
        }
        return path;
    }
}
