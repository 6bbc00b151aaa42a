package dev.hotcart.common;

import org.springframework.stereotype.Component;
import java.util.function.Function;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import java.util.stream.Stream;
import io.opentelemetry.api.OpenTelemetry;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.Tracer;
import io.opentelemetry.api.trace.propagation.W3CTraceContextPropagator;
import io.opentelemetry.context.Context;
import io.opentelemetry.context.propagation.TextMapGetter;

/**
 * Carries a trace where no thread does: into a batch, through MySQL and over Kafka. It travels as a W3C traceparent,
 * which is null unless the request is being traced.
 */
@Component
public class Traces {

    private static final String HEADER = "traceparent";

    private final Tracer tracer;

    Traces(ObjectProvider<OpenTelemetry> telemetry) {
        this.tracer = telemetry.getIfAvailable(OpenTelemetry::noop).getTracer("dev.hotcart");
    }

    public static @Nullable String currentParent() {
        if (!Span.current().getSpanContext().isSampled()) {
            return null;
        }
        Map<String, String> headers = new HashMap<>();
        W3CTraceContextPropagator.getInstance().inject(Context.current(), headers, (_, name, value) -> headers.put(name, value));
        return headers.get(HEADER);
    }

    /** Runs work that serves a whole batch, and shows it as a span in the trace of each member that has one. */
    public <T> void spanEach(String name, List<T> batch, Function<T, @Nullable String> parentOf, Runnable work) {
        List<Span> spans = batch.stream().flatMap(member -> Stream.ofNullable(parentOf.apply(member)))
                .map(parent -> tracer.spanBuilder(name).setParent(contextOf(parent)).setAttribute("batch.size", batch.size()).startSpan())
                .toList();
        try {
            work.run();
        } catch (RuntimeException e) {
            spans.forEach(span -> span.recordException(e));
            throw e;
        } finally {
            spans.forEach(Span::end);
        }
    }

    private static Context contextOf(String parent) {
        return W3CTraceContextPropagator.getInstance().extract(Context.root(), parent, new TextMapGetter<>() {
            @Override
            public Iterable<String> keys(String carrier) {
                return List.of(HEADER);
            }

            @Override
            public @Nullable String get(@Nullable String carrier, String key) {
                return key.equals(HEADER) ? carrier : null;
            }
        });
    }
}
