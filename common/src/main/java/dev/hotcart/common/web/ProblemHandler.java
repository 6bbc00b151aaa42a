package dev.hotcart.common.web;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import dev.hotcart.common.Problem;
import dev.hotcart.common.Problem.FieldFault;
import dev.hotcart.common.Unavailable;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.Ordered;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.validation.BindException;
import org.springframework.validation.FieldError;
import org.springframework.validation.method.ParameterValidationResult;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.MissingServletRequestParameterException;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.method.annotation.HandlerMethodValidationException;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.resource.NoResourceFoundException;
import tools.jackson.databind.json.JsonMapper;

/**
 * Turns every failure into problem details with a code and the request's id. It writes them itself, because a flash
 * sale is mostly refusals, and an {@code @ExceptionHandler} would take each through Spring MVC a second time.
 */
@Component
class ProblemHandler implements HandlerExceptionResolver, Ordered {

    private static final Logger log = LoggerFactory.getLogger(ProblemHandler.class);

    private final JsonMapper json;

    ProblemHandler(JsonMapper json) {
        this.json = json;
    }

    void answer(Exception failure, HttpServletRequest request, HttpServletResponse response) {
        if (response.isCommitted()) {
            // A stream whose reader has gone: there is no one left to tell.
            return;
        }
        Problem problem = toProblem(failure);
        Map<String, Object> body = problem.toBody();
        body.put("instance", request.getRequestURI());
        body.put("requestId", response.getHeader(RequestFilter.ID_HEADER));
        response.resetBuffer();
        response.setStatus(problem.status().value());
        problem.headers().toSingleValueMap().forEach(response::setHeader);
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        try {
            response.getOutputStream().write(json.writeValueAsBytes(body));
        } catch (IOException _) {
            // The caller has gone.
        }
    }

    @Override
    public @Nullable ModelAndView resolveException(
            HttpServletRequest request, HttpServletResponse response, @Nullable Object handler, Exception failure) {
        if (response.isCommitted() && response.containsHeader(HttpHeaders.CONTENT_DISPOSITION)) {
            // Left to Tomcat, which breaks the connection, so that half a file cannot pass for a whole one.
            return null;
        }
        answer(failure, request, response);
        return new ModelAndView();
    }

    @Override
    public int getOrder() {
        return HIGHEST_PRECEDENCE;
    }

    private static Problem toProblem(Exception failure) {
        return switch (failure) {
            case Problem problem -> problem;
            case BindException invalid -> Problem.invalid(faults(invalid.getFieldErrors().stream()));
            case HandlerMethodValidationException invalid ->
                Problem.invalid(
                        faults(invalid.getParameterValidationResults().stream().flatMap(ProblemHandler::errors)));
            case MethodArgumentTypeMismatchException mismatch
            when mismatch.getParameter().hasParameterAnnotation(PathVariable.class) -> Problem.notFound("resource");
            case MethodArgumentTypeMismatchException mismatch ->
                Problem.invalid(
                        mismatch.getName(), Expected.of(mismatch.getParameter().getParameterType()));
            case MissingServletRequestParameterException missing ->
                Problem.invalid(missing.getParameterName(), "is required");
            case InvalidParameterException _ -> Problem.invalid("query", "is not valid percent-encoded UTF-8");

            case NoResourceFoundException _ -> Problem.notFound("route");
            case ErrorResponse standard -> fromSpring(standard);
            default -> unexpected(failure);
        };
    }

    private static Stream<FieldError> errors(ParameterValidationResult result) {
        String parameter = String.valueOf(result.getMethodParameter().getParameterName());
        return result.getResolvableErrors().stream()
                .map(error -> error instanceof FieldError field
                        ? field
                        : new FieldError("request", parameter, String.valueOf(error.getDefaultMessage())));
    }

    private static List<FieldFault> faults(Stream<FieldError> errors) {
        return errors.map(error -> new FieldFault(
                        error.getField(),
                        error.isBindingFailure()
                                ? "is not in a valid form"
                                : String.valueOf(error.getDefaultMessage())))
                .sorted(comparing(FieldFault::field))
                .limit(BodyFaults.MAX_REPORTED)
                .toList();
    }

    private static Problem fromSpring(ErrorResponse standard) {
        HttpStatus status = HttpStatus.valueOf(standard.getStatusCode().value());
        String code = status.name().toLowerCase(Locale.ROOT).replace('_', '-');
        Problem problem =
                new Problem(status, code, requireNonNullElse(standard.getBody().getDetail(), status.getReasonPhrase()));
        standard.getHeaders().toSingleValueMap().forEach(problem::withHeader);
        return problem;
    }

    private static Problem unexpected(Exception failure) {
        if (Unavailable.explains(failure)) {
            return Unavailable.database();
        }
        log.error("A request failed", failure);
        return new Problem(
                HttpStatus.INTERNAL_SERVER_ERROR,
                "internal-error",
                "The shop's log has the cause under this request's id.");
    }
}
