package dev.hotcart.loadtest.api;

import dev.hotcart.loadtest.LoadTestException;
import java.net.http.HttpHeaders;
import tools.jackson.databind.JsonNode;

/**
 * What the shop said.
 *
 * @param request its method and path
 * @param body a missing node, if there was no JSON
 */
public record Answer(String request, int status, HttpHeaders headers, JsonNode body) {

    public boolean succeeded() {
        return status / 100 == 2;
    }

    /** A refusal's stable code, or else the empty string. */
    public String code() {
        return body.path("code").asString("");
    }

    public JsonNode orThrow() {
        if (!succeeded()) {
            throw new LoadTestException(toString());
        }
        return body;
    }

    @Override
    public String toString() {
        String problem = code().isEmpty()
                ? "."
                : " " + code() + ": " + body.path("detail").asString("");
        return request + " answered " + status + problem;
    }
}
