package dev.hotcart.common.web;

import dev.hotcart.common.RequestBodies;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.HttpOutputMessage;
import org.springframework.http.MediaType;
import org.springframework.http.converter.AbstractHttpMessageConverter;

/** Gives {@code @RequestBody} records to {@link RequestBodies}. Answers are still written by Spring's own converter. */
class StrictJsonReader extends AbstractHttpMessageConverter<Record> {

    private final RequestBodies bodies;

    StrictJsonReader(RequestBodies bodies) {
        super(MediaType.APPLICATION_JSON);
        this.bodies = bodies;
    }

    @Override
    protected boolean supports(Class<?> type) {
        return type.isRecord();
    }

    @Override
    protected Record readInternal(Class<? extends Record> type, HttpInputMessage request) throws IOException {
        return bodies.parse(bodies.read(request), type);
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
