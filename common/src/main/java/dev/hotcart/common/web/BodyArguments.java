package dev.hotcart.common.web;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hotcart.common.Problem;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;

/**
 * Supplies each {@code @RequestBody}, parsed and validated. It takes JSON alone, so it needs neither Spring's choice among
 * converters nor its data binder, which were a tenth of the cost of a refused order.
 */
final class BodyArguments implements HandlerMethodArgumentResolver {

    private final RequestBodies bodies;
    private final Limit largeBodies;

    BodyArguments(RequestBodies bodies, Limits limits) {
        this.bodies = bodies;
        this.largeBodies = limits.named("large-bodies");
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.hasParameterAnnotation(RequestBody.class);
    }

    @Override
    public @Nullable Object resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer container,
            NativeWebRequest web,
            @Nullable WebDataBinderFactory binders)
            throws IOException {
        HttpServletRequest request = requireNonNull(web.getNativeRequest(HttpServletRequest.class));
        byte[] body = bodies.read(request);
        if (body.length == 0) {
            if (requireNonNull(parameter.getParameterAnnotation(RequestBody.class))
                    .required()) {
                throw Problem.invalid("body", "must be a JSON object");
            }
            return null;
        }
        if (!isJson(requireNonNullElse(request.getContentType(), ""))) {
            throw new Problem(
                    HttpStatus.UNSUPPORTED_MEDIA_TYPE,
                    "unsupported-media-type",
                    "Send the body with Content-Type: application/json.");
        }
        Class<?> type = parameter.getParameterType();
        return body.length > ReceivedRequest.LARGE_BODY_BYTES
                ? largeBodies.call(() -> bodies.parse(body, type))
                : bodies.parse(body, type);
    }

    private static boolean isJson(String contentType) {
        int parameters = contentType.indexOf(';');
        return (parameters < 0 ? contentType : contentType.substring(0, parameters))
                .strip()
                .equalsIgnoreCase(MediaType.APPLICATION_JSON_VALUE);
    }
}
