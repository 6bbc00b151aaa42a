package dev.hotcart.common.web;

import dev.hotcart.common.RequestBodies;
import dev.hotcart.common.capacity.RightOfWay;
import dev.hotcart.common.capacity.SlowLane;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.HttpOutputMessage;
import org.springframework.http.MediaType;
import org.springframework.http.converter.AbstractHttpMessageConverter;

/** Gives {@code @RequestBody} records to {@link RequestBodies}. Answers are still written by Spring's own converter. */
class StrictJsonReader extends AbstractHttpMessageConverter<Record> {

    private final RequestBodies bodies;
    private final SlowLane largeBodies;

    StrictJsonReader(RequestBodies bodies, RightOfWay rightOfWay) {
        super(MediaType.APPLICATION_JSON);
        this.bodies = bodies;
        this.largeBodies =
                new SlowLane("large-bodies", Math.ceilDiv(Runtime.getRuntime().availableProcessors(), 2), rightOfWay);
    }

    @Override
    protected boolean supports(Class<?> type) {
        return type.isRecord();
    }

    @Override
    protected Record readInternal(Class<? extends Record> type, HttpInputMessage request) throws IOException {
        byte[] body = bodies.read(request);
        // Validating costs more than parsing, so the lane sees a large body through both.
        return body.length > ReceivedRequest.LARGE_BODY_BYTES
                ? largeBodies.call(() -> bodies.parseValid(body, type))
                : bodies.parse(body, type);
    }

    @Override
    protected boolean canWrite(@Nullable MediaType mediaType) {
        return false;
    }

    @Override
    protected void writeInternal(Record value, HttpOutputMessage response) {
        throw new UnsupportedOperationException("This converter only reads");
    }
}
