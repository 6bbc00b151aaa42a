package dev.hotcart.fakestripe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.URLDecoder;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** @param form the query's and the body's fields, under names such as {@code metadata[order]} */
record Request(String method, String path, Map<String, String> form) {
    static Request of(HttpExchange exchange) throws IOException {
        String fields = requireNonNullElse(exchange.getRequestURI().getRawQuery(), "") + "&"
                + new String(exchange.getRequestBody().readAllBytes(), UTF_8);
        Map<String, String> form = Stream.of(fields.split("&", -1))
                .filter(field -> field.contains("="))
                .map(field -> field.split("=", 2))
                .collect(toMap(
                        field -> URLDecoder.decode(field[0], UTF_8), field -> URLDecoder.decode(field[1], UTF_8)));
        return new Request(exchange.getRequestMethod(), exchange.getRequestURI().getPath(), form);
    }

    /** As in {@code POST /v1/checkout/sessions/ID/expire}. */
    String route() {
        return method + " " + path.replaceAll("cs_\\w+", "ID");
    }

    String sessionId() {
        return path.split("/", -1)[4];
    }

    String text(String name) {
        return Optional.ofNullable(form.get(name))
                .orElseThrow(() -> new Reply.Refusal(400, "parameter_missing", "Missing required param: " + name));
    }

    long number(String name, long otherwise) {
        return form.containsKey(name) ? Long.parseLong(text(name)) : otherwise;
    }

    Map<String, String> metadata() {
        return form.keySet().stream()
                .filter(name -> name.startsWith("metadata["))
                .collect(toMap(name -> name.substring("metadata[".length(), name.length() - 1), this::text));
    }
}
