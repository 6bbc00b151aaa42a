package dev.hotcart.common.web;

import dev.hotcart.common.Unavailable;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import org.slf4j.MDC;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.context.annotation.Lazy;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.servlet.HandlerExceptionResolver;

/** Gives each request an id for logs and problem details, each connection a fair turn, and an overload its 503. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
class RequestFilter extends OncePerRequestFilter {

    static final String ID_HEADER = "X-Request-Id";

    private final HandlerExceptionResolver problems;

    RequestFilter(@Lazy @Qualifier("handlerExceptionResolver") HandlerExceptionResolver problems) {
        this.problems = problems;
    }

    @Override
    @SuppressWarnings("ThreadPriorityCheck")
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        // When the next request is always there already, a connection's virtual thread never blocks, and would keep
        // its carrier from all the others.
        Thread.yield();
        String id = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
        response.setHeader(ID_HEADER, id);
        try (var _ = MDC.putCloseable("requestId", id)) {
            if (Admission.isTurnedAway() && !request.getRequestURI().startsWith("/actuator/health")) {
                problems.resolveException(request, response, null, Unavailable.overloaded());
            } else {
                chain.doFilter(request, response);
            }
        }
    }
}
