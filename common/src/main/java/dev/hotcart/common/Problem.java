package dev.hotcart.common;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;

/** A refusal on its way to becoming RFC 9457 problem details with a stable {@code code}. */
public class Problem extends RuntimeException {

    /** One field of a request and what is wrong with it. */
    public record FieldFault(String field, String message) {
        public FieldFault {
            // Bean Validation ends the path of an element with a node such as "<list element>".
            field = field.replaceAll("\\.?<[a-zA-Z ]+>", "");
        }
    }

    private final HttpStatus status;
    private final String code;
    private final Map<String, Object> fields = new LinkedHashMap<>();
    private final HttpHeaders headers = new HttpHeaders();

    public Problem(HttpStatus status, String code, String detail) {
        // A sold-out shop refuses thousands of times a second, and no one reads those stack traces.
        super(detail, null, false, false);
        this.status = status;
        this.code = code;
    }

    public static Problem notFound(String thing) {
        return new Problem(HttpStatus.NOT_FOUND, "not-found", "There is no such " + thing + ".");
    }

    public static Problem conflict(String code, String detail) {
        return new Problem(HttpStatus.CONFLICT, code, detail);
    }

    public static Problem unprocessable(String code, String detail) {
        return new Problem(HttpStatus.UNPROCESSABLE_CONTENT, code, detail);
    }

    public static Problem invalid(String field, String message) {
        return invalid(List.of(new FieldFault(field, message)));
    }

    public static Problem invalid(List<FieldFault> faults) {
        String detail = faults.stream()
                .map(fault -> fault.field() + " " + fault.message())
                .collect(joining("; "));
        return new Problem(HttpStatus.BAD_REQUEST, "invalid-request", detail).with("errors", faults);
    }

    public Problem with(String field, Object value) {
        fields.put(field, value);
        return this;
    }

    public Problem withHeader(String name, String value) {
        headers.set(name, value);
        return this;
    }

    public HttpStatus status() {
        return status;
    }

    public String code() {
        return code;
    }

    public HttpHeaders headers() {
        return headers;
    }

    public Map<String, Object> toBody() {
        Map<String, Object> body = new LinkedHashMap<>();
        body.put("status", status.value());
        body.put("code", code);
        body.put("title", status.getReasonPhrase());
        body.put("detail", String.valueOf(getMessage()));
        body.putAll(fields);
        return body;
    }
}
