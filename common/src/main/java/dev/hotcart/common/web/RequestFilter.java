package dev.hotcart.common.web;

import dev.hotcart.common.Unavailable;
import dev.hotcart.common.capacity.Deadline;
import dev.hotcart.common.web.admission.AdmissionState;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import org.slf4j.MDC;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Gives each connection a fair turn, and each request an id, a deadline, a timer and, whatever fails in it, problem
 * details. Only Spring's tracing filter comes before this one.
 */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 2)
class RequestFilter extends OncePerRequestFilter {

    static final String ID_HEADER = "X-Request-Id";

    /** A client that ignores Retry-After would otherwise keep a core busy with being refused. */
    private static final Duration PAUSE_BEFORE_429 = Duration.ofMillis(250);

    private final ProblemHandler problems;
    private final RequestTimers timers;
    private final Duration deadline;

    RequestFilter(
            ProblemHandler problems,
            RequestTimers timers,
            @Value("${hotcart.http.deadline:3500ms}") Duration deadline) {
        this.problems = problems;
        this.timers = timers;
        this.deadline = deadline;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        AdmissionState state = AdmissionState.current().orElseThrow();
        boolean isRead = request.getMethod().equals("GET");
        Duration timeLeft = deadline.minus(state.beginRequest(isRead));
        long startNanos = System.nanoTime();
        String id = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
        response.setHeader(ID_HEADER, id);
        WholeJsonResponse answer = new WholeJsonResponse(response);
        try (var _ = MDC.putCloseable("requestId", id)) {
            serve(request, answer, chain, state, timeLeft);
        }
        if (response.getStatus() == HttpStatus.TOO_MANY_REQUESTS.value()) {
            state.pause(PAUSE_BEFORE_429);
        }
        answer.send(state);
        timers.record(request, response.getStatus(), System.nanoTime() - startNanos);
    }

    private void serve(
            HttpServletRequest request,
            HttpServletResponse response,
            FilterChain chain,
            AdmissionState state,
            Duration timeLeft)
            throws ServletException, IOException {
        try {
            boolean isProbe = request.getRequestURI().startsWith("/actuator/health");
            if (state.isTurnedAway() && !isProbe) {
                throw Unavailable.overloaded();
            }
            // The time that a client takes to send its body is its own.
            HttpServletRequest received = ReceivedRequest.of(request, state);
            Deadline.in(timeLeft).call(() -> {
                if (!isProbe) {
                    state.work();
                }
                chain.doFilter(received, response);
                return true;
            });
        } catch (ServletException | IOException e) {
            throw e;
        } catch (Exception e) {
            problems.answer(e, request, response);
        }
    }
}
