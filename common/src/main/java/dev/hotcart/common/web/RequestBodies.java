package dev.hotcart.common.web;

import dev.hotcart.common.Problem;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.ConstraintViolation;
import jakarta.validation.Validator;
import java.io.IOException;
import java.util.Set;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.json.JsonMapper;

/** Reads request bodies into records. It guesses nothing. */
@Component
public class RequestBodies {

    private static final int MAX_BYTES = ReceivedRequest.MAX_BODY_BYTES;

    private final JsonMapper json;
    private final Validator validator;

    RequestBodies(JsonMapper lenient, Validator validator) {
        this.validator = validator;
        this.json = lenient.rebuild()
                .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
                .addModule(StrictValues.module())
                .build();
    }

    public byte[] read(HttpServletRequest request) throws IOException {
        long length = request.getContentLengthLong();
        if (length <= MAX_BYTES) {
            // Asked for more than there is, the stream would allocate 16 KB for each small body.
            byte[] body = request.getInputStream().readNBytes(length < 0 ? MAX_BYTES + 1 : (int) length);
            if (body.length <= MAX_BYTES) {
                return body;
            }
        }
        throw new Problem(HttpStatus.CONTENT_TOO_LARGE, "body-too-large", "A body may be 1 MiB at most.");
    }

    /** Returns a value that is valid. */
    public <T> T parse(byte[] body, Class<T> type) {
        T value;
        try {
            value = json.readValue(body, type);
        } catch (JacksonException e) {
            throw BodyFaults.of(e);
        }
        if (value == null) {
            throw Problem.invalid("body", "must be a JSON object");
        }
        Set<ConstraintViolation<T>> violations = validator.validate(value);
        if (!violations.isEmpty()) {
            throw BodyFaults.of(violations);
        }
        return value;
    }
}
