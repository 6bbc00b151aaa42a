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
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Gives each connection a fair turn, and each request an id, a timer and, whatever fails in it, problem details. Only
 * Spring's tracing filter comes before this one.
 */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 2)
class RequestFilter extends OncePerRequestFilter {

    static final String ID_HEADER = "X-Request-Id";

    private final ProblemHandler problems;
    private final RequestTimers timers;

    RequestFilter(ProblemHandler problems, RequestTimers timers) {
        this.problems = problems;
        this.timers = timers;
    }

    @Override
    @SuppressWarnings("ThreadPriorityCheck")
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        // When the next request is always there already, a connection's virtual thread never blocks, and would keep
        // its carrier from all the others.
        Thread.yield();
        long startNanos = System.nanoTime();
        String id = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
        response.setHeader(ID_HEADER, id);
        try (var _ = MDC.putCloseable("requestId", id)) {
            serve(request, response, chain);
        }
        timers.record(request, response.getStatus(), System.nanoTime() - startNanos);
    }

    private void serve(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        try {
            if (Admission.isTurnedAway() && !request.getRequestURI().startsWith("/actuator/health")) {
                throw Unavailable.overloaded();
            }
            chain.doFilter(request, new WholeJsonResponse(response));
        } catch (RuntimeException e) {
            problems.answer(e, request, response);
        }
    }
}
