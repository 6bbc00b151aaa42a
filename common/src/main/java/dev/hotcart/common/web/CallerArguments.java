package dev.hotcart.common.web;

import static java.util.Objects.requireNonNull;

import dev.hotcart.common.Caller;
import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.IfMatch;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;

/** Supplies the {@link Caller}, {@link IdempotencyKey} and {@link IfMatch} parameters of a route. A nullable key is optional. */
class CallerArguments implements HandlerMethodArgumentResolver {
    private static final Set<Class<?>> TYPES = Set.of(Caller.class, IdempotencyKey.class, IfMatch.class);

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return TYPES.contains(parameter.getParameterType());
    }

    @Override
    public @Nullable Object resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer container,
            NativeWebRequest web,
            @Nullable WebDataBinderFactory binders) {
        HttpServletRequest request = requireNonNull(web.getNativeRequest(HttpServletRequest.class));
        if (parameter.getParameterType() == IfMatch.class) {
            return new IfMatch(request.getHeader(HttpHeaders.IF_MATCH));
        }
        if (parameter.getParameterType() == Caller.class) {
            return callerOf(request);
        }
        String key = request.getHeader(IdempotencyKey.HEADER);
        return key == null && parameter.isOptional() ? null : IdempotencyKey.parse(callerOf(request), key);
    }

    private static Caller callerOf(HttpServletRequest request) {
        return Caller.of(request).orElseThrow(Caller::missing);
    }
}
