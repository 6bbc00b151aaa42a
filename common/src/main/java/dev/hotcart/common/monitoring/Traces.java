package dev.hotcart.common.monitoring;

import io.opentelemetry.api.OpenTelemetry;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanContext;
import io.opentelemetry.api.trace.TraceFlags;
import io.opentelemetry.api.trace.TraceState;
import io.opentelemetry.api.trace.Tracer;
import io.opentelemetry.context.Context;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Component;

/**
 * Carries a trace where no thread does: into a batch, through MySQL and over Kafka. It travels as a W3C traceparent,
 * which is null unless the request is being traced.
 */
@Component
public class Traces {

    private static final Pattern SAMPLED_PARENT = Pattern.compile("00-(\\p{XDigit}{32})-(\\p{XDigit}{16})-01");

    private final Tracer tracer;

    Traces(ObjectProvider<OpenTelemetry> telemetry) {
        this.tracer = telemetry.getIfAvailable(OpenTelemetry::noop).getTracer("dev.hotcart");
    }

    public static @Nullable String currentParent() {
        SpanContext span = Span.current().getSpanContext();
        return span.isSampled() ? "00-" + span.getTraceId() + "-" + span.getSpanId() + "-01" : null;
    }

    /** Runs work that serves a whole batch, and shows it as a span in the trace of each member that has one. */
    public <T, R> R spanEach(String name, List<T> batch, Function<T, @Nullable String> parentOf, Supplier<R> work) {
        List<Span> spans = batch.stream()
                .flatMap(member -> Stream.ofNullable(parentOf.apply(member)))
                .map(SAMPLED_PARENT::matcher)
                .filter(Matcher::matches)
                .map(parent -> SpanContext.createFromRemoteParent(
                        parent.group(1), parent.group(2), TraceFlags.getSampled(), TraceState.getDefault()))
                .map(parent -> tracer.spanBuilder(name)
                        .setParent(Context.root().with(Span.wrap(parent)))
                        .setAttribute("batch.size", batch.size())
                        .startSpan())
                .toList();
        try {
            return work.get();
        } catch (RuntimeException e) {
            spans.forEach(span -> span.recordException(e));
            throw e;
        } finally {
            spans.forEach(Span::end);
        }
    }
}
