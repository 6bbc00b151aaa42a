package dev.hotcart.common.web;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerAdapter;
import org.springframework.web.servlet.mvc.method.annotation.ServletInvocableHandlerMethod;

/**
 * Calls controllers through method handles. Reflection wraps whatever they throw in an exception with a stack trace, and a
 * flash sale is mostly refusals.
 */
final class DirectCalls extends RequestMappingHandlerAdapter {
    private static final MethodType BEAN_AND_ARGUMENTS = MethodType.genericMethodType(1, true);

    private final Map<Method, MethodHandle> handles = new ConcurrentHashMap<>();

    private final BodyArguments bodies;

    DirectCalls(BodyArguments bodies) {
        this.bodies = bodies;
    }

    /** A resolver that is added the usual way comes after Spring's own. */
    @Override
    public void afterPropertiesSet() {
        super.afterPropertiesSet();
        setArgumentResolvers(Stream.concat(Stream.of(bodies), requireNonNull(getArgumentResolvers()).stream())
                .toList());
    }

    @Override
    protected ServletInvocableHandlerMethod createInvocableHandlerMethod(HandlerMethod route) {
        return new ServletInvocableHandlerMethod(route) {
            @Override
            protected @Nullable Object doInvoke(@Nullable Object... arguments) throws Exception {
                MethodHandle handle = handles.computeIfAbsent(getBridgedMethod(), DirectCalls::handleOf);
                try {
                    return handle.invokeExact(getBean(), arguments);
                } catch (Exception | Error e) {
                    throw e;
                } catch (Throwable e) {
                    throw new UndeclaredThrowableException(e);
                }
            }
        };
    }

    /** Spring has made the method accessible. */
    private static MethodHandle handleOf(Method method) {
        try {
            return MethodHandles.lookup()
                    .unreflect(method)
                    .asSpreader(Object[].class, method.getParameterCount())
                    .asType(BEAN_AND_ARGUMENTS);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
